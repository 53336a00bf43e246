package discord_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"lolbot/adapters/discord"
	"lolbot/adapters/internal/testkit/fake"
)

func TestNoCallIsMadeDuringABan(t *testing.T) {
	for name, body := range map[string]string{"text": "error code: 1015", "JSON": `{"code":0,"message":"You are being blocked"}`} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t)
			s.AnswerWith(&fake.Page{Status: http.StatusTooManyRequests, RetryAfter: "3600", Body: body})
			a := s.adapter(discord.Config{})
			for range 3 {
				if found := fmt.Sprint(a.Check(t.Context())); !strings.Contains(found, "banned this IP address") {
					t.Errorf("the check found %s", found)
				}
			}
			if s.Calls() != 1 || strings.Count(s.Log.String(), "waiting=1h0m0s") != 1 || !strings.Contains(a.Health().Error(), "banned") {
				t.Errorf("%d calls, and the health is %v", s.Calls(), a.Health())
			}
		})
	}
}

func TestABanEnds(t *testing.T) {
	s := newStage(t)
	s.AnswerWith(&fake.Page{Status: http.StatusTooManyRequests, RetryAfter: "1"})
	s.Run(s.adapter(discord.Config{}).Run)
	s.Until("the ban", func() bool { return s.Calls() > 0 })
	s.AnswerWith(nil)
	s.AwaitReady()
	s.ann.NewLOL()
}

func TestARefusedFormNamesItsField(t *testing.T) {
	s := newStage(t)
	s.AnswerWith(&fake.Page{Status: http.StatusBadRequest, Body: `{"code":50035,"message":"Invalid Form Body","errors":
		{"components":{"0":{"label":{"_errors":[{"code":"BASE_TYPE_MAX_LENGTH","message":"` + fake.Secret + `"}]}}}}}`})
	found := fmt.Sprint(s.adapter(discord.Config{}).Check(t.Context()))
	if !strings.Contains(found, "(50035): components.0.label BASE_TYPE_MAX_LENGTH") || strings.Contains(found, fake.Secret) {
		t.Errorf("the check found %s", found)
	}
}

func TestRegisteringKeepsTheEntryPointCommand(t *testing.T) {
	s := newStage(t)
	s.AddActivity()
	s.Run(s.adapter(discord.Config{}).Run)
	s.AwaitReady() // the fake refuses a list without it
	s.ann.NewLOL()
}

func TestHealthFailsWhileInteractionsGoTheOtherWay(t *testing.T) {
	for name, overHTTP := range map[string]bool{"gateway": false, "endpoint": true} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t)
			config, right, wrong := discord.Config{}, "", s.URL()
			if overHTTP {
				config.PublicKey, right, wrong = s.PublicKey(), wrong, right
			}
			a := s.adapter(config)
			a.WatchOften()
			s.StateEndpoint(right)
			s.Run(a.Run)
			s.Until("good health", func() bool { return a.Health() == nil })
			s.StateEndpoint(wrong)
			s.Until("bad health", func() bool { return a.Health() != nil })
			if !strings.Contains(s.Log.String(), "Interactions Endpoint URL") {
				t.Error("the log does not say why")
			}
			s.StateEndpoint(right)
			s.Until("good health again", func() bool { return a.Health() == nil })
		})
	}
}
