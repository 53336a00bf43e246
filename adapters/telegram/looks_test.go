package telegram_test

import (
	"strings"
	"testing"

	"lolbot/adapters/internal/locale"
	"lolbot/adapters/internal/testkit/fake"
	"lolbot/adapters/internal/text"
)

func TestTheProfileAndTheMenusAreSet(t *testing.T) {
	s := start(t)
	if short, full := s.Descriptions(); short == "" || len(full) <= len(short) {
		t.Errorf("got %q and %q", short, full)
	}
	for command, inPrivate := range map[string]bool{"lol": true, "preferences": true, "top": false, "settings": false} {
		if !s.InMenu(s.ann.Room, command) || s.InMenu(fake.Room{}, command) != inPrivate {
			t.Errorf("/%s is in the wrong menus", command)
		}
	}
}

func TestABoardIsNoPhotoAndHasNoFormButton(t *testing.T) {
	s := start(t)
	if s.ann.NewLOL().Picture || s.ann.Send("/mastermind 6", fake.Offers("submit")).Offers("form") {
		t.Errorf("got %+v", s.Shown())
	}
}

func TestTheButtonUnderAPhotoWorks(t *testing.T) {
	for name, room := range map[string]fake.Room{"group": {ID: 1}, "private": {}} {
		t.Run(name, func(t *testing.T) {
			s := start(t)
			s.ann.Room = room
			lesson := s.ann.Tap(s.ann.Send("/lol help", fake.Offers("lesson")), "lesson", func(m fake.Message) bool { return m.Picture })
			s.ann.Tap(s.ann.Tap(lesson, "setup", fake.Offers("play")), "play", fake.Letters(0))
		})
	}
}

func TestTheProfileAndTheMenusAreTranslated(t *testing.T) {
	s := start(t)
	for code, tag := range map[string]string{"ar": "ar", "pt": "pt-BR", "zh": "zh-CN"} {
		menu, description := s.ProfileIn(code)
		if want := locale.Find(tag).Plain("See the menu"); !strings.Contains(menu, want) || strings.Contains(menu+description, "the ") {
			t.Errorf("%s lacks %q, or has English: %s\n%s", code, want, menu, description)
		}
	}
}

func TestAMessageIsAnsweredInItsAppsLanguage(t *testing.T) {
	s := start(t)
	s.ann.Room = fake.Room{}
	s.ann.Send("/start", fake.Offers("lol"))
	mark := s.ann.Mark()
	s.Raw(`{"message":{"message_id":1000,"chat":{"id":9001},"from":{"id":9001,"first_name":"Ann","language_code":"pt-br"},"text":"/games"}}`)
	s.ann.Sees(mark, fake.Says(locale.Find("pt").Say(text.Phrase("You have no running games.").With()).String()))
}
