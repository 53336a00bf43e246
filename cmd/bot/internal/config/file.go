package config

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const defaultFile = "config.yaml"

// readYAML returns the entries of the named file, or else of config.yaml if there is one.
func (l *loader) readYAML(named string) map[string]entry {
	name := cmp.Or(named, defaultFile)
	data, err := l.readText(name)
	if err != nil {
		if named != "" || !errors.Is(err, fs.ErrNotExist) {
			l.refuse("cannot read the settings: %w", err)
		}
		return nil
	}
	entries, err := parseFile(name, data)
	if err != nil {
		l.problems = append(l.problems, cmp.Or(blameCharacter(name, data), err))
	}
	return entries
}

// A file gathers the entries of a YAML file by their dotted keys, and all that is wrong with it.
type file struct {
	name     string
	entries  map[string]entry
	problems []error
}

func parseFile(name string, data []byte) (map[string]entry, error) {
	f := file{name: name, entries: map[string]entry{}}
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return f.entries, errors.Join(f.problems...)
		} else if err != nil {
			return nil, explainSyntax(name, err)
		}
		f.readSection("", document.Content[0])
	}
}

func explainSyntax(name string, err error) error {
	switch text := err.Error(); {
	case strings.Contains(text, "escape") || strings.Contains(text, "hexdecimal"): // the library's spelling
		return fmt.Errorf("%s: %w; the value %w", name, err, errEscape)
	case strings.Contains(text, "anchor"): // the library would quote the value
		return fmt.Errorf("%s: a value starts with * or &: put it in single quotes", name)
	}
	return fmt.Errorf("%s: %w; compare it with config.example.yaml, and indent with spaces", name, err)
}

func (f *file) complain(at *yaml.Node, format string, args ...any) {
	f.problems = append(f.problems, fmt.Errorf("%s:%d: %s", f.name, at.Line, fmt.Sprintf(format, args...)))
}

// keyPattern is narrow enough to keep a misplaced token out of an error.
var keyPattern = regexp.MustCompile(`^[\pL_ .-]{1,30}\d?$`)

func (f *file) readSection(prefix string, section *yaml.Node) {
	if section.Tag == "!!null" {
		return
	}
	if section.Kind != yaml.MappingNode {
		f.complain(section, `expected "key: value" lines, with a space after each colon; the keys here are %s`, keysIn(prefix))
		return
	}
	for pair := range slices.Chunk(section.Content, 2) {
		name, value := pair[0], cmp.Or(pair[1].Alias, pair[1])
		key := prefix + name.Value
		_, repeated := f.entries[key]
		switch {
		case keysIn(key+".") != "":
			f.readSection(key+".", value)
		case !slices.ContainsFunc(settings, func(s setting) bool { return s.key == key }):
			if !keyPattern.MatchString(name.Value) {
				key = prefix + "…"
			}
			f.complain(name, "unknown key %q; the keys here are %s", key, keysIn(prefix))
		case repeated:
			f.complain(name, "%s is set twice; remove one", key)
		case value.Kind != yaml.ScalarNode:
			f.complain(name, "%s takes one value, on the same line", key)
		case value.Tag != "!!null":
			f.entries[key] = entry{value.Value, fmt.Sprintf("%s:%d: %s", f.name, name.Line, key), faultIn(key, value)}
		}
	}
}

var (
	errEscape = errors.New(`has a backslash in double quotes, where \n and the like are escapes: use single quotes, or / between folders`)

	// escapedPattern matches what YAML makes of a backslash and a letter.
	escapedPattern = regexp.MustCompile(`[\p{Cc}\p{Zl}\p{Zp}]`)
)

// faultIn finds the values that YAML reads otherwise than they look.
func faultIn(key string, value *yaml.Node) error {
	switch {
	case !strings.HasPrefix(value.Tag, "!!"):
		return errors.New("starts with !, which makes a YAML tag: write the value itself, in single quotes")
	case key == "database" && value.Style == yaml.DoubleQuotedStyle && escapedPattern.MatchString(value.Value):
		return errEscape
	}
	return nil
}

// keysIn lists the keys directly under a prefix.
func keysIn(prefix string) string {
	var keys []string
	for _, s := range settings {
		if rest, ok := strings.CutPrefix(s.key, prefix); ok {
			key, _, _ := strings.Cut(rest, ".")
			keys = append(keys, key)
		}
	}
	return strings.Join(slices.Compact(keys), ", ")
}
