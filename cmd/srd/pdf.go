package main

type pdfCommand struct{}
