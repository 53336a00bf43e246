package discord_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/discord"
	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/testkit/fake"
)

func TestEveryDescriptionIsTranslatedWithinTheLimits(t *testing.T) {
	const languages, mostInOne, mostInAll = 17, 100, 8000 // neither Arabic nor Persian
	for _, c := range start(t).Commands() {
		total := len(c.Name)
		check := func(english string, translations map[discordgo.Locale]string) {
			longest := len(english)
			for name, translation := range translations {
				if _, known := discordgo.Locales[name]; !known && name != "id" { // which is newer than the library
					t.Errorf("Discord has no locale %q", name)
				}
				longest = max(longest, utf8.RuneCountInString(translation))
			}
			if total += longest; len(translations) != languages || longest > mostInOne || translations[discordgo.Japanese] == english {
				t.Errorf("/%s has %q as %q", c.Name, english, translations)
			}
		}
		var walk func([]*discordgo.ApplicationCommandOption)
		walk = func(options []*discordgo.ApplicationCommandOption) {
			for _, o := range options {
				total += len(o.Name)
				check(o.Description, o.DescriptionLocalizations)
				for _, choice := range o.Choices {
					if total += 2 * len(choice.Value.(string)); strings.Contains(choice.Name, ": ") && !strings.HasSuffix(choice.Name, "LOL") {
						check(choice.Name, choice.NameLocalizations)
					}
				}
				walk(o.Options)
			}
		}
		check(c.Description, *c.DescriptionLocalizations)
		if walk(c.Options); total > mostInAll {
			t.Errorf("/%s has %d characters", c.Name, total)
		}
	}
}

func TestCommandsAreRegisteredEvenIfTheirTranslationsAreRefused(t *testing.T) {
	s := newStage(t)
	s.RefuseTranslations()
	s.Run(s.adapter(discord.Config{}).Run)
	if s.AwaitReady(); s.Reach() != "[0 1] [0 1 2]" {
		t.Errorf("got %s", s.Reach())
	}
}

func TestAnInteractionIsAnsweredInItsLocale(t *testing.T) {
	s := start(t)
	s.ann.Locale = "zh-TW"
	s.ann.Send("/tictactoe new", fake.Says(locale.Find("zh-TW").Plain("Get three in a row to win.")))
}
