// Package erasure serves a request to be forgotten that has reached the operator, and not the bot.
package erasure

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"lolbot/adapters/catalog"
	"lolbot/game/match"
	"lolbot/storage"
)

const howToName = "give their numeric ID, as discord:123 or telegram:123, or their Telegram user name, as @name"

// A Request is all that the operator's words could mean.
type Request struct{ meanings []match.Person }

var (
	numberPattern  = regexp.MustCompile(`^\d+$`)
	mentionPattern = regexp.MustCompile(`^<@!?(\d+)>$`)
	handlePattern  = regexp.MustCompile(`^(?:telegram[: ]*@|@|(?:https?://)?t\.me/)(\w+)$`)
	idPattern      = regexp.MustCompile(`^(discord|telegram|terminal)[: ]+(\S+)$`)
)

// Parse reads a person as a mail would name them. It takes no display name, since anyone can have any.
func Parse(written string) (Request, error) {
	written = strings.ToLower(strings.TrimFunc(written, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }))
	on := func(platform, id string) match.Person { return match.Person{ID: match.UserID(platform + ":" + id)} }
	if numberPattern.MatchString(written) {
		return Request{[]match.Person{on("discord", written), on("telegram", written)}}, nil
	} else if found := mentionPattern.FindStringSubmatch(written); found != nil {
		return Request{[]match.Person{on("discord", found[1])}}, nil
	} else if found := handlePattern.FindStringSubmatch(written); found != nil {
		return Request{[]match.Person{{Handle: found[1]}}}, nil
	} else if found := idPattern.FindStringSubmatch(written); found != nil {
		return Request{[]match.Person{on(found[1], found[2])}}, nil
	}
	return Request{}, errors.New("that names nobody for sure: " + howToName)
}

// Serve erases the one person whom the request means, as /forget does. A bot that
// is running, or else the next to start, updates the boards of their opponents.
func (r Request) Serve(ctx context.Context, store *storage.Store, options match.Options) (match.Person, error) {
	who, err := r.identify(ctx, store)
	if err != nil {
		return who, err
	}
	var games []match.Game
	for _, g := range catalog.Games() {
		games = append(games, g.Game)
	}
	_, err = match.NewService(store, games, options).Forget(ctx, who)
	return who, err
}

func (r Request) identify(ctx context.Context, store *storage.Store) (match.Person, error) {
	var records []match.Person
	for _, meaning := range r.meanings {
		found, err := store.Identify(ctx, meaning)
		if err != nil {
			return match.Person{}, err
		}
		records = append(records, found...)
	}
	people := merge(records)
	switch {
	case len(records) == 0:
		return match.Person{}, errors.New("nothing is stored about that person, so nothing was erased: if you expected more, " + howToName)
	case len(people) == 0:
		return match.Person{}, errors.New("that user name is only on other people's invitations, and goes when they end, so nothing was erased")
	case len(people) > 1:
		return match.Person{}, unsure(people...)
	}
	who, asked := people[0], r.meanings[0].Handle
	if asked == "" {
		return who, nil
	}
	// Someone who has had another user name may have passed this one on.
	records, err := store.Identify(ctx, match.Person{ID: who.ID})
	if slices.ContainsFunc(records, func(p match.Person) bool { return p.Handle != "" && p.Handle != asked }) {
		return who, unsure(who)
	}
	return who, err
}

// merge makes one person of the records of each ID.
func merge(records []match.Person) (people []match.Person) {
	for _, p := range records {
		if i := slices.IndexFunc(people, func(known match.Person) bool { return known.ID == p.ID }); i >= 0 {
			people[i].Name, people[i].Handle = cmp.Or(people[i].Name, p.Name), cmp.Or(people[i].Handle, p.Handle)
		} else if p.ID != "" {
			people = append(people, p)
		}
	}
	return people
}

func unsure(people ...match.Person) error {
	var described []string
	for _, who := range people {
		described = append(described, Describe(who))
	}
	return fmt.Errorf("that could be %s, but is not sure to be, so nothing was erased: give the ID", strings.Join(described, " or "))
}

// Describe quotes a name, so that it cannot command a terminal.
func Describe(who match.Person) string {
	if who.Name == "" {
		return string(who.ID)
	}
	return fmt.Sprintf("%s (%q)", who.ID, who.Name)
}
