package main

import (
	"context"
	"fmt"
	"regexp"

	"lolbot/adapters/chat"
	"lolbot/game/match"
)

// This script has more kinds of line:
//
//	on NAME             go back to a message that was kept
//	join WHO            send /join with the newest code
//	round PLATFORM      deliver what the platform's upkeep finds due
func init() {
	script = `
in group; ann /lol 3 @bob; bob join; ann 1L; bob 2O; ann 3L; = played out
ann /settings; ann season; ann 2b:::1::yes
ann /lol 3 @bob; bob join; ann 1L; bob 2O; ann 3L
ann /lol 6 @cat; cat join; ann 1L; cat 6O; = lol between people
bob /ttt challenge; = open invitation
ann /puzzle; ann hint; solve ann; ann share
ann /settings; ann daily hour-10; = settings
in bob; bob /history; = history
bob /practice; bob answer; = practice
bob /preferences; bob reminder-on; = preferences
bob /language de
in private; ann /puzzle mastermind; ann +0 +0 +1 +1 submit; = daily code
ann /ttt new; = card; ann play 5; ann resign; on card; ann play; = second owner
in channel; eve /tournament ttt 10m; eve join; fay join; gus join; eve start; = tournament
round telegram; round discord
in channel; eve /lol invite 6 single first; = host
in private; join ann; = guest
`
	people["gus"] = match.Person{ID: "discord:900000000000000007", Name: "Gus"}
	places["bob"] = at("telegram:700000002", "telegram:700000002", places["private"].Traits)
	dress = func(r *chat.Request) {
		r.PrivateChat = func(context.Context) (match.Place, error) {
			return match.Place{ID: match.PlaceID(r.Who.ID), Community: match.CommunityID(r.Who.ID)}, nil
		}
	}
	verbs["on"] = func(name string) { last = kept[name] }
	verbs["join"] = func(who string) {
		perform(who + " /join " + regexp.MustCompile(`/join (\w+)`).FindStringSubmatch(lastText)[1])
	}
	verbs["round"] = func(platform string) {
		upkeep := bot.Upkeep(match.Platform(platform))
		for _, r := range must(upkeep.Round(ctx)) {
			id := r.Over
			if serial++; id == "" {
				id = match.MessageID(fmt.Sprint(r.Place, ":", serial))
			}
			matches[r.Match()] = true
			bot.Delivered(ctx, r, id)
		}
		must(0, upkeep.Close(ctx))
	}
}
