package chat

import (
	"slices"
	"strings"

	"lolbot/adapters/internal/command"
	"lolbot/adapters/internal/core"
	"lolbot/adapters/internal/present"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
)

// Here xOf turns what the bot has into the released type, and inner turns that back.

func (r Request) inner() core.Request {
	t := r.Traits
	return core.Request{
		Action: r.Action, Parent: r.Parent, Locale: r.Locale, Text: r.Text, Data: r.Data,
		Mentioned: r.Mentioned, MentionedBot: r.MentionedBot, RepliesTo: r.RepliesTo, Addressed: r.Addressed, Anonymous: r.Anonymous,
		PrivateChat: r.PrivateChat, IsAdmin: r.IsAdmin,
		Traits: view.Traits{
			PopUps: t.Toasts, FixedPhotos: t.Toasts, Paced: t.Toasts, OnlyPlace: r.PrivateChat == nil,
			Whispers: t.Whispers, Discreet: t.Discreet, Alone: t.Alone, EditsOnly: t.EditsOnly,
			AnswersOnly: t.AnswersOnly, CannotPost: t.CannotPost, Muted: t.Muted, PrivateMessage: t.PrivateMessage,
		},
	}
}

func responseOf(r view.Response) Response {
	response := Response{
		Notice: r.Notice, Toast: r.Toast, Replies: each(r.Replies, replyOf), Unsaved: r.Unsaved, Confidential: r.Confidential, Start: r.Start, language: r.Language,
	}
	if f := r.Form; f != nil {
		response.Form = &Form{f.Title.String(), f.Label.String(), f.Hint.String(), f.Data}
	}
	return response
}

func replyOf(r view.Reply) Reply {
	return Reply{
		Message: messageOf(r.Message), Place: r.Place, Over: r.Over, Private: r.Private, Delete: r.Delete, AnswersOnly: r.AnswersOnly,
		Awaits: r.Awaits, Secret: r.Secret, tracking: r.Tracking,
	}
}

// inner has only what is needed to track and merge the reply.
func (r Reply) inner() view.Reply {
	return view.Reply{Message: view.Message{Text: r.Text, Awaits: r.Awaits}, Place: r.Place, Over: r.Over, AnswersOnly: r.AnswersOnly, Tracking: r.tracking}
}

func messageOf(m view.Message) Message {
	return Message{
		Text: m.Text, Pads: each(m.Pads, padOf), Accent: Accent(m.Accent), Image: Image(m.Image),
		Forward: Forward{m.Forward.Label.String(), m.Forward.Link}, subject: m.Subject, language: m.Language,
	}
}

func padOf(p view.Pad) Pad {
	return Pad{Typed: p.Typed, Pictured: p.Pictured, Wordy: p.Wordy, Rows: each(p.Rows, func(r view.Row) Row {
		row := Row{Title: r.Title.String(), Buttons: each(r.Buttons, buttonOf)}
		if r.Entry != nil {
			row.Entry = func(b Button) string { return r.Entry(view.Action(b.Action)).String() }
		}
		return row
	})}
}

func (p Pad) inner() view.Pad {
	return view.Pad{Typed: p.Typed, Pictured: p.Pictured, Wordy: p.Wordy, Rows: each(p.Rows, func(r Row) view.Row {
		row := view.Row{Title: labelOf(r.Title), Buttons: each(r.Buttons, Button.inner)}
		if r.Entry != nil {
			row.Entry = func(a view.Action) text.Text {
				return labelOf(r.Entry(r.Buttons[slices.IndexFunc(r.Buttons, func(b Button) bool { return b.Action == Action(a) })]))
			}
		}
		return row
	})}
}

func buttonOf(b view.Button) Button { return Button{b.Label.String(), Action(b.Action), Look(b.Look)} }

func (b Button) inner() view.Button {
	return view.Button{Label: labelOf(b.Label), Action: view.Action(b.Action), Look: view.Look(b.Look)}
}

// labelOf lets a caller's label be translated if it is a whole phrase, and never reads it as markup.
func labelOf(s string) text.Text {
	if strings.ContainsAny(s, "*`{") {
		return text.Of(s)
	}
	return text.Phrase(s).With()
}

func commandOf(c core.Command) Command {
	return Command{
		Name: c.Name, About: string(c.About), Aliases: c.Aliases, Options: each(c.Options, optionOf), Subcommands: each(c.Subcommands, commandOf), Communal: c.Communal,
	}
}

func optionOf(o command.Option) Option {
	return Option{o.Name, string(o.About), o.Aliases, OptionType(o.Type), o.Min, o.Max, each(o.Choices, choiceOf), o.Default, o.Optional}
}

func (o Option) inner() command.Option {
	return command.Option{
		Name: o.Name, About: text.Phrase(o.About), Aliases: o.Aliases, Type: command.OptionType(o.Type),
		Min: o.Min, Max: o.Max, Choices: each(o.Choices, Choice.inner), Default: o.Default, Optional: o.Optional,
	}
}

func choiceOf(c command.Choice) Choice {
	return Choice{c.Name, string(c.Label), c.Aliases, string(c.About)}
}

func (c Choice) inner() command.Choice {
	return command.Choice{Name: c.Name, Label: text.Phrase(c.Label), Aliases: c.Aliases, About: text.Phrase(c.About)}
}

func sideOf(s present.Side) Side { return Side{choiceOf(s.Choice), s.Seat, s.Taken} }

func guideOf(g present.Guide) Guide {
	return Guide{
		Title: string(g.Title), Aliases: g.Aliases, About: g.About, Goal: g.Goal, Gist: g.Gist, Rules: g.Rules,
		Lesson: g.Lesson, LessonImage: Image(g.LessonImage), Duel: g.Duel, Level: g.Level, Strongest: g.Strongest,
		Levels: each(g.Levels, choiceOf), Strategies: each(g.Strategies, choiceOf), SideOption: optionOf(g.SideOption), Sides: each(g.Sides, sideOf),
		Dimensions: each(g.Dimensions, func(d present.Dimension) Dimension {
			return Dimension{string(d.About), d.Aliases, d.Label, d.FixedInDuels}
		}),
		Moves: each(g.Moves, func(m present.MoveCommand) MoveCommand {
			return MoveCommand{m.Name, string(m.About), each(m.Options, optionOf), m.Secret}
		}),
	}
}

func (g Guide) inner() present.Guide {
	return present.Guide{
		Title: text.Phrase(g.Title), Aliases: g.Aliases, About: g.About, Goal: g.Goal, Gist: g.Gist, Rules: g.Rules,
		Lesson: g.Lesson, LessonImage: view.Image(g.LessonImage), Duel: g.Duel, Level: g.Level, Strongest: g.Strongest,
		Levels: each(g.Levels, Choice.inner), Strategies: each(g.Strategies, Choice.inner), SideOption: g.SideOption.inner(),
		Sides: each(g.Sides, func(s Side) present.Side { return present.Side{Choice: s.inner(), Seat: s.Seat, Taken: s.Taken} }),
		Dimensions: each(g.Dimensions, func(d Dimension) present.Dimension {
			return present.Dimension{About: text.Phrase(d.About), Aliases: d.Aliases, Label: d.Label, FixedInDuels: d.FixedInDuels}
		}),
		Moves: each(g.Moves, func(m MoveCommand) present.MoveCommand {
			return present.MoveCommand{Name: m.Name, About: text.Phrase(m.About), Options: each(m.Options, Option.inner), Secret: m.Secret}
		}),
	}
}

func sceneOf(s present.Scene) Scene {
	return Scene{s.View, s.Names, s.Computer, s.Live, s.InWords, s.Page, s.Level, s.Proxy, s.ProxyFrom, s.Opening, s.Resigner}
}

func (s Scene) inner() present.Scene {
	return present.Scene{
		View: s.View, Names: s.Names, Computer: s.Computer, Live: s.Live, InWords: s.InWords, Page: s.Page,
		Level: s.Level, Proxy: s.Proxy, ProxyFrom: s.ProxyFrom, Opening: s.Opening, Resigner: s.Resigner,
	}
}

func pictureOf(p present.Picture) Picture {
	return Picture{p.Text, p.News, each(p.Pads, padOf), Image(p.Image)}
}

func (p Picture) inner() present.Picture {
	return present.Picture{Text: p.Text, News: p.News, Pads: each(p.Pads, Pad.inner), Image: view.Image(p.Image)}
}
