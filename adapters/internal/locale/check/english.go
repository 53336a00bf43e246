package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lolbot/adapters/internal/text"
)

// A source is an English phrase, and where the code has it.
type source struct {
	phrase text.Phrase
	pkg    string
	name   string // of its constant, or of its field in a table
}

var hasWords = regexp.MustCompile(`[a-z]`)

// readEnglish returns the phrases that need translating: the strings with words
// in each text.go that uses package text, apart from the names that are typed.
func readEnglish(root string) (found []source, err error) {
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() != "text.go" {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		importsText := func(i *ast.ImportSpec) bool { return strings.HasSuffix(i.Path.Value, `/internal/text"`) }
		if file.Name.Name == "text" || slices.ContainsFunc(file.Imports, importsText) {
			ast.Walk(collector{pkg: file.Name.Name, found: &found}, file)
		}
		return nil
	})
	return found, err
}

type collector struct {
	pkg, name string
	found     *[]source
}

func (c collector) Visit(node ast.Node) ast.Visitor {
	switch n := node.(type) {
	case *ast.ImportSpec:
		return nil
	case *ast.ValueSpec:
		c.name = n.Names[0].Name
	case *ast.KeyValueExpr:
		if field, ok := n.Key.(*ast.Ident); ok && (field.Name == "Name" || field.Name == "Aliases") {
			return nil
		} else if ok && (field.Name == "Label" || field.Name == "About") {
			c.name = strings.ToLower(field.Name)
		}
	case *ast.BasicLit, *ast.BinaryExpr:
		if s := stringOf(n); hasWords.MatchString(s) {
			*c.found = append(*c.found, source{text.Phrase(s), c.pkg, c.name})
		}
		return nil
	}
	return c
}

func stringOf(node ast.Node) (s string) {
	switch n := node.(type) {
	case *ast.BinaryExpr:
		s = stringOf(n.X) + stringOf(n.Y)
	case *ast.BasicLit:
		s, _ = strconv.Unquote(n.Value) // a number gives ""
	}
	return s
}
