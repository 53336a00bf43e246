package settings_test

import (
	"testing"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/testkit/room"
)

func TestAChatsSettingRulesWhatIsSharedAndNothingElse(t *testing.T) {
	r := room.New(t, "discord").Speaking(map[string]string{"Bob": "ru", "Cat": "sv"})
	r.After("Ann: /settings", "Ann presses language")
	room.Expect(t, r.After("Bob presses fr"), room.PhraseIn("ru", "Only an administrator can change the settings."))
	room.Expect(t, r.After("Ann presses fr"), "Language: Français")
	room.Expect(t, r.After("Bob: /lol 7"), room.ResignIn("fr"))
	room.Expect(t, r.After("Bob: /preferences"), locale.Find("ru").Plain("Turn off pings"))
	room.Expect(t, r.After("Cat: /preferences"), locale.Find("fr").Plain("Turn off pings"))
	room.Expect(t, r.After("Ann: /settings", "Ann presses language", "Ann presses auto", "Bob: /lol board"), room.ResignIn("ru"))
}

func TestALanguageIsChosenByItsTagOrEitherName(t *testing.T) {
	for typed, tag := range map[string]string{
		"pt-BR": "pt-BR", "language:ZH_tw": "zh-TW", "zh": "zh-CN", "Chinese": "zh-CN", "es-419": "es", "Русский": "ru", "francais": "fr",
		"tiếng việt": "vi", "Bahasa Indonesia": "id", "Traditional Chinese": "zh-TW", "العربية": "ar", "auto": "it",
	} {
		r := room.New(t, "private").Speaking(map[string]string{"Ann": "it"})
		room.Expect(t, r.After("Ann: /language nl", "Ann: /language "+typed, "Ann: /lol 7"), room.ResignIn(tag))
	}
	room.Expect(t, room.New(t, "private").After("Ann: /language klingon"), "I do not have that language")
}

func TestColoursAreTypedInTheChatsLanguage(t *testing.T) {
	r := room.New(t, "discord")
	r.After("Ann: /settings", "Ann presses language", "Ann presses de", "Bob: /mastermind new 5")
	room.Expect(t, r.After("Bob: /mastermind guess rot rot blau grün"), " 0043 ")
}
