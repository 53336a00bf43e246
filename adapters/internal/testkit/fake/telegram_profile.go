package fake

import (
	"cmp"
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"unicode/utf8"
)

const defaultScope, privateScope = "default", "all_private_chats"

var (
	menuCommand  = regexp.MustCompile(`^[a-z0-9_]{1,32}$`)
	languageCode = regexp.MustCompile(`^[a-z]{2}$`)
)

func (f *Telegram) setMenu(w http.ResponseWriter, r *http.Request) {
	var commands []struct{ Command, Description string }
	if err := json.Unmarshal([]byte(r.FormValue("commands")), &commands); err != nil {
		f.t.Error(err)
	}
	f.within("commands", len(commands), 1, 100)
	for _, c := range commands {
		if f.within("description of "+c.Command, utf8.RuneCountInString(c.Description), 1, 256); !menuCommand.MatchString(c.Command) {
			f.t.Errorf("bad name %q", c.Command)
		}
	}
	f.mu.Lock()
	defer f.unlock()
	f.profile[f.menuOf(r)] = r.FormValue("commands")
	succeed(w, true)
}

func (f *Telegram) getMenu(w http.ResponseWriter, r *http.Request) {
	f.mu.Lock()
	defer f.unlock()
	succeed(w, json.RawMessage(cmp.Or(f.profile[f.menuOf(r)], "[]")))
}

func (f *Telegram) menuOf(r *http.Request) string {
	var scope struct{ Type string }
	err := json.Unmarshal([]byte(cmp.Or(r.FormValue("scope"), `{"type":"default"}`)), &scope)
	if err != nil || scope.Type != defaultScope && scope.Type != privateScope {
		f.t.Errorf("unknown scope %s", r.FormValue("scope"))
	}
	return scope.Type + f.languageOf(r)
}

func (f *Telegram) getDescription(parameter string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		f.mu.Lock()
		defer f.unlock()
		succeed(w, object{parameter: f.profile[parameter+f.languageOf(r)]})
	}
}

func (f *Telegram) languageOf(r *http.Request) string {
	code := r.FormValue("language_code")
	if code != "" && !languageCode.MatchString(code) {
		f.t.Errorf("bad language code %q", code)
	}
	return code
}

// ProfileIn waits for the menu and the description of a language.
func (f *Telegram) ProfileIn(code string) (menu, description string) {
	f.expect("a profile in "+code, func() bool {
		menu, description = f.profile[defaultScope+code], f.profile["description"+code]
		return description != ""
	})
	return menu, description
}

// InMenu reports whether the bot has put a command in the menu that a room shows.
func (f *Telegram) InMenu(in Room, command string) bool {
	f.ProfileIn("")
	f.mu.Lock()
	defer f.mu.Unlock()
	menu := f.profile[defaultScope]
	if in.ID == 0 {
		menu = cmp.Or(f.profile[privateScope], menu)
	}
	return strings.Contains(menu, `"command":"`+command+`"`)
}

func (f *Telegram) describe(parameter string, longest int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		f.within(parameter, utf8.RuneCountInString(r.FormValue(parameter)), 0, longest)
		f.mu.Lock()
		defer f.unlock()
		f.profile[parameter+f.languageOf(r)] = r.FormValue(parameter)
		succeed(w, true)
	}
}

// Descriptions returns what people read before they start the bot.
func (f *Telegram) Descriptions() (short, full string) {
	f.ProfileIn("")
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.profile["short_description"], f.profile["description"]
}

// ForgetDescription drops that of a language, as its owner could.
func (f *Telegram) ForgetDescription(code string) {
	f.mu.Lock()
	defer f.unlock()
	delete(f.profile, "description"+code)
}
