package page

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
	"lolbot/game"
)

//go:embed templates
var templateFiles embed.FS

// Document returns a whole page. Base is the path under which the site is served.
func Document(p Page, l *locale.Language, base string) string {
	return run(templates[l](), "document", document{p, l, base, assets})
}

// Main returns the part of a page that a stream replaces.
func Main(p Page, l *locale.Language) string { return run(templates[l](), "main", p) }

type document struct {
	Page
	Language *locale.Language
	Base     string
	Assets   assetList
}

// templates has a set for each language, parsed when it is first needed.
var templates = map[*locale.Language]func() *template.Template{}

func init() {
	for _, l := range locale.All {
		templates[l] = sync.OnceValue(func() *template.Template { return parse(l) })
	}
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// run panics if a template does not fit its data, which no input can cause.
func run[Data any](t *template.Template, name string, data Data) string {
	out := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(out)
	out.Reset()
	if err := t.ExecuteTemplate(out, name, data); err != nil {
		panic(err)
	}
	return out.String()
}

// indentation is left out, so a line of a template must not end where a space is needed.
var indentation = regexp.MustCompile(`\n\s*`)

func parse(l *locale.Language) *template.Template {
	t := template.New("")
	part := func(name string, data *Board) template.HTML { return template.HTML(run(t, name, data)) }
	t.Funcs(template.FuncMap{
		"words":   func() *vocabulary { return &words },
		"say":     func(t text.Text) template.HTML { return markup(l.Say(t)) },
		"plain":   func(t text.Text) string { return plain(l.Say(t)) },
		"phrase":  func(p text.Phrase) string { return l.Plain(p) },
		"look":    func(look view.Look) string { return looks[look] },
		"worth":   func(w view.Worth) worth { return worths[w] },
		"marks":   marksOf,
		"inc":     func(n int) int { return n + 1 },
		"body":    func(b Body) template.HTML { return template.HTML(run(t, b.template(), b)) },
		"board":   func(b *Board) template.HTML { return part(string(b.Kind), b) },
		"pad":     func(b *Board) template.HTML { return part(string(b.Kind)+" pad", b) },
		"glimpse": func(b *Board) template.HTML { return part(string(b.Kind)+" glimpse", b) },
		"icon":    func(kind game.Kind) template.HTML { return part(string(kind)+" icon", nil) },
	})
	for _, name := range filesIn(templateFiles, "templates", ".html") {
		source, _ := fs.ReadFile(templateFiles, name) // it is embedded
		template.Must(t.Parse(indentation.ReplaceAllString(string(source), "")))
	}
	return t
}

func filesIn(files fs.FS, folder, extension string) []string {
	shared, _ := fs.Glob(files, folder+"/*"+extension) // fails only on a bad pattern
	ofGames, _ := fs.Glob(files, folder+"/games/*"+extension)
	return append(shared, ofGames...)
}

var looks = map[view.Look]string{view.Primary: "primary", view.Success: "primary", view.Danger: "danger"}

// marksOf returns the classes of a square.
func marksOf(s view.Square) string {
	switch {
	case s.Won:
		return s.Letter + " won"
	case s.Last:
		return s.Letter + " last"
	}
	return s.Letter
}

// A worth is shown by a sign and a word, as well as by its class's colour.
type worth struct {
	Class, Sign string
	Word        text.Phrase
}

var worths = map[view.Worth]worth{view.Wins: {"win", "✓", labelWins}, view.Draws: {"draw", "=", labelDraws}, view.Loses: {"loss", "✕", labelLoses}}

var tags = map[text.Style]string{text.Bold: "b", text.Code: "code", text.Command: "code", text.Block: "code", text.Name: "bdi", text.Ping: "bdi"}

// markup is the one place where text becomes HTML.
func markup(t text.Text) template.HTML {
	var out strings.Builder
	for _, span := range t {
		words := strings.ReplaceAll(template.HTMLEscapeString(span.Text), "\n", "<br>")
		switch tag := tags[span.Style]; {
		case span.Style == text.Diagram:
		case span.Style == text.Time:
			out.WriteString(`<time data-at="` + strconv.FormatInt(span.Unix, 10) + `">` + words + "</time>")
		case tag != "":
			out.WriteString("<" + tag + ">" + words + "</" + tag + ">")
		default:
			out.WriteString(words)
		}
	}
	return template.HTML(out.String())
}

func plain(t text.Text) string { return strings.ReplaceAll(t.String(), "\n", " ") }
