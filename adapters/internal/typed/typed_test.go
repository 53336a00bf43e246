package typed

import (
	"strings"
	"testing"
	"unicode"
)

func TestWords(t *testing.T) {
	for want, texts := range map[string][]string{
		"4 o":           {"4 O.", "۴ O", "٤، O", "४ o", "4 О", "4 Ο", "4️⃣ 🅾️", "④ O!", "❹ ⭕", "四 O。", `"4 O"`, "(4) «O»", "#4 *O*", "𝟒 𝐎"},
		"/lol 9 hard":   {"/lol 9 hard.", "`/lol 9 hard`", "/lol, 9 – hard?!", "/lоl 9 hаrd", "/lol 9 --hard"},
		"size: 10 -3":   {"size = 🔟 -3", "SIZE:１０ -3."},
		"красный 0-4-6": {"Красный 0-4-6"},
		"":              {"?", " … "},
	} {
		for _, text := range texts {
			if got := strings.Join(Words(text), " "); got != want {
				t.Errorf("%q became %q", text, got)
			}
		}
	}
}

func TestTheDigitsOfEveryScriptAreRead(t *testing.T) {
	var digits strings.Builder
	for r := range unicode.MaxRune {
		if unicode.IsDigit(r) {
			digits.WriteRune(r)
		}
	}
	if got := Words(digits.String())[0]; len(got) < 600 || got != strings.Repeat("0123456789", len(got)/10) {
		t.Errorf("got %s", got)
	}
}

func TestNearest(t *testing.T) {
	for word, want := range map[string]string{"stast": "stats", "pzzle": "puzzle", "lo": "", "lok": "lol", "weather": ""} {
		if got, _ := Nearest(word, []string{"lol", "stats", "puzzle"}); got != want {
			t.Errorf("%q is taken for %q", word, got)
		}
	}
}

func TestInEnglish(t *testing.T) {
	var v Vocabulary
	for name, english := range map[string]string{"đỏ": "red", "lục": "green", "lam": "blue", "bạc": "silver", "黄色": "yellow", "红": "red", "grün": "green"} {
		v.AddPiece(name, english)
	}
	for label, english := range map[string]string{"Difícil": "hard", "📜 Mis partidas": "games", "Top": "best"} {
		v.AddLabel(label, english)
	}
	v.Reserve([]string{"top"})
	for text, want := range map[string]string{
		"lục đỏ bạc lam":  "green red silver blue",
		"luc do bac lam":  "green red silver blue",
		"lúc đó bác làm":  "lúc đó bác làm", // "you did it then"
		"lam làm":         "blue làm",
		"黄黄色红色红":          "yellow yellow red red",
		"guess grun GRÜN": "guess green green",
		"红红紫红":            "red red 紫 red",
		"lam lam lục tím": "blue blue green tím",
		"/lol 7 dificil":  "/lol 7 hard",
		"MIS PARTIDAS":    "games",
		"mis":             "mis",
		"top":             "top",
	} {
		if got := strings.Join(v.InEnglish(Words(text)), " "); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}
