package discord

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/bwmarrin/discordgo"

	"lolbot/adapters/internal/remote"
	"lolbot/adapters/internal/text"
	"lolbot/adapters/internal/view"
)

// Limits, in UTF-16 units.
const maxContent, maxEmbed, maxDescription = 2000, 4096, 1024

const pictureName = "picture.png"

// A payload is a whole message, for any route that posts or edits one. An empty
// list removes what the message had, but null may not.
type payload struct {
	Content      string                           `json:"content"`
	Embeds       []embed                          `json:"embeds"`
	Attachments  []attachment                     `json:"attachments"`
	Components   []row                            `json:"components"`
	Mentions     discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags        discordgo.MessageFlags           `json:"flags,omitempty"`
	Nonce        string                           `json:"nonce,omitempty"`
	EnforceNonce bool                             `json:"enforce_nonce,omitempty"`

	png     []byte
	tracked bool // its ID is needed
}

type (
	embed struct {
		Description string                       `json:"description,omitempty"`
		Color       int                          `json:"color,omitempty"`
		Image       *discordgo.MessageEmbedImage `json:"image,omitempty"`
	}
	// discordgo v0.28.1 has no description for an attachment.
	attachment struct {
		ID          string `json:"id"`
		Filename    string `json:"filename"`
		Description string `json:"description"`
	}
)

var accents = map[view.Accent]int{view.Waiting: 0xF0B232, view.Playing: 0x23A55A, view.Over: 0x80848E}

// A form says how much more than text a message may have.
type form int

const (
	plain form = iota
	card       // an embed
	illustrated
)

// payloadOf puts the words in the content, since a reader may have turned embeds off.
func payloadOf(r view.Reply, f form) *payload {
	pictured, mark := f == illustrated && r.Image.Picture != nil, ""
	if standsIn(r) {
		if mark = standInMark; r.Match() != 0 {
			r.Message = withRefresh(r.Message, r.Tracking.Deadline.IsZero())
		}
	}
	p := &payload{Embeds: []embed{}, Attachments: []attachment{}, Components: layOut(r.Message, pictured, mark), tracked: !r.Private}
	p.Mentions.Parse = []discordgo.AllowedMentionType{}
	for _, ping := range r.Text.Pings() {
		p.Mentions.Users = append(p.Mentions.Users, snowflake(ping.User))
	}
	if where := r.Image.Description; !pictured && hasMenu(p.Components) && !strings.Contains(r.Text.String(), where.String()) {
		r.Text = text.Lines(r.Text, where) // nothing else would number the squares
	}
	if (r.Private || r.StandIn) && r.Over == "" {
		p.Flags = discordgo.MessageFlagsEphemeral
	}
	var rest text.Text
	p.Content, rest = fit(r.Text, maxContent)
	if f == plain || len(rest) == 0 && !pictured {
		return p
	}
	p.Embeds = []embed{{Color: accents[r.Accent]}}
	p.Embeds[0].Description, _ = fit(rest, maxEmbed)
	if pictured {
		description := []rune(r.Image.Description.String())
		p.Embeds[0].Image = &discordgo.MessageEmbedImage{URL: "attachment://" + pictureName}
		p.Attachments = []attachment{{"0", pictureName, string(description[:min(len(description), maxDescription)])}}
		p.png = r.Image.Picture.PNG()
	}
	return p
}

// An upload is a body that may carry a picture.
type upload interface{ picture() []byte }

func (p *payload) picture() []byte { return p.png }

func encode(body any) (contentType string, data []byte, err error) {
	if u, ok := body.(upload); ok && u.picture() != nil {
		file := &discordgo.File{Name: pictureName, ContentType: "image/png", Reader: bytes.NewReader(u.picture())}
		return discordgo.MultipartBodyWithJSON(body, []*discordgo.File{file})
	}
	if body != nil {
		data, err = json.Marshal(body)
	}
	return "application/json", data, err
}

// formAllowedBy returns the most that the bot's permissions in a channel allow.
func formAllowedBy(permissions int64) form {
	switch {
	case permissions&discordgo.PermissionEmbedLinks == 0:
		return plain
	case permissions&discordgo.PermissionAttachFiles == 0:
		return card
	}
	return illustrated
}

// write sends a reply in the richest form that its channel is known to allow,
// and if Discord refuses that, as plain text.
func (a *Adapter) write(r view.Reply, send func(*payload) error) error {
	f, known := a.forms.Get(r.Place)
	if !known {
		f = illustrated
	}
	if a.host.NoPictures {
		f = min(f, card)
	}
	p := payloadOf(r, f)
	err := send(p)
	if len(p.Embeds) == 0 && !r.HasLinks() || !remote.Is(err, remote.Refused) {
		return err
	}
	switch remote.AsError(err).Code {
	case discordgo.ErrCodeMissingPermissions:
		a.forms.Add(r.Place, plain) // until its next interaction says otherwise
	case discordgo.ErrCodeInvalidFormBody, discordgo.ErrCodeRequestEntityTooLarge, discordgo.ErrCodeMaximumNumberOfAttachmentsInAMessageReached, errCodeUploadsLimited:
	default:
		return err
	}
	a.host.Log.Warn("a card, a picture or a link was refused, so the message goes as plain text", "error", err)
	r.Message = r.WithoutLinks()
	return send(payloadOf(r, plain))
}

// errCodeUploadsLimited is for a server in which Discord has restricted files.
const errCodeUploadsLimited = 400001
