package fake

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

const (
	labelComponent     = 18
	codeUploadsLimited = 400001
)

type payload struct {
	Content      string                                       `json:"content"`
	Flags        discordgo.MessageFlags                       `json:"flags"`
	Mentions     *discordgo.MessageAllowedMentions            `json:"allowed_mentions"`
	Rows         []discordgo.ActionsRow                       `json:"components"`
	Embeds       []discordgo.MessageEmbed                     `json:"embeds"`
	Attachments  []struct{ ID, Filename, Description string } `json:"attachments"`
	Nonce        string                                       `json:"nonce"`
	EnforceNonce bool                                         `json:"enforce_nonce"`

	files map[string]string // the names of the uploads, by field
}

func (f *Discord) unmarshal(data []byte, body any) {
	if err := json.Unmarshal(data, body); err != nil {
		f.t.Errorf("%s: %v", data, err)
	}
}

// decodeUpload reads JSON, or a multipart body with JSON and pictures, whose names it returns.
func (f *Discord) decodeUpload(r *http.Request, body any) map[string]string {
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/form-data") {
		f.decode(r, body)
		return nil
	}
	f.unmarshal([]byte(r.FormValue("payload_json")), body)
	files := map[string]string{}
	for field := range r.MultipartForm.File {
		file, header, _ := r.FormFile(field) // it is there
		f.checkPicture(file)
		files[field] = header.Filename
	}
	return files
}

// refuses reports whether it has turned a message down for its embed or file. It needs the lock.
func (f *Discord) refuses(w http.ResponseWriter, p payload) bool {
	switch embeds, files := len(p.Embeds) > 0, len(p.files) > 0; {
	case embeds && (f.refused[Styles] || f.withheld&discordgo.PermissionEmbedLinks != 0), files && f.withheld&discordgo.PermissionAttachFiles != 0:
		deny(w, http.StatusForbidden, discordgo.ErrCodeMissingPermissions)
	case f.refused[Links] && linksIn(p.Rows) != nil:
		deny(w, http.StatusBadRequest, discordgo.ErrCodeInvalidFormBody)
	case files && f.refused[Pictures]:
		deny(w, http.StatusForbidden, codeUploadsLimited)
	default:
		return false
	}
	return true
}

// compose checks a message, and returns m with that content.
func (f *Discord) compose(m Message, p payload) Message {
	if p.Mentions == nil || len(p.Mentions.Parse) > 0 || p.Rows == nil || p.Embeds == nil || p.Attachments == nil {
		f.t.Errorf("%+v may ping anyone, or keep old buttons, embeds or files", p)
		return m
	}
	m = Message{ID: m.ID, Room: m.Room, OnlyFor: m.OnlyFor, chat: m.chat, Text: p.Content, Buttons: f.buttons(p.Rows), Links: linksIn(p.Rows)}
	for _, user := range p.Mentions.Users {
		if strings.Contains(p.Content, "<@"+user+">") { // a mention in an embed pings nobody
			m.Pings = append(m.Pings, number(user))
		}
	}
	f.within("content", units(p.Content), 1, 2000)
	f.within("embeds", len(p.Embeds), 0, 1)
	f.within("attachments", len(p.Attachments), len(p.files), len(p.files))
	for _, e := range p.Embeds {
		if f.within("embed", units(e.Description), 0, 4096); e.Image == nil && e.Description == "" {
			f.t.Error("an embed is empty")
		}
		f.within("colour", e.Color, 0, 0xFFFFFF)
		m.Accent = e.Color
		if m.Picture = e.Image != nil; m.Picture && (len(p.Attachments) == 0 || e.Image.URL != "attachment://"+p.Attachments[0].Filename) {
			f.t.Errorf("%s is not among %+v", e.Image.URL, p.Attachments)
		}
	}
	for _, a := range p.Attachments {
		f.within("description of a picture", units(a.Description), 1, 1024)
		if m.Picture, m.Alt = true, a.Description; p.files[fmt.Sprintf("files[%s]", a.ID)] != a.Filename {
			f.t.Errorf("%+v is not among the uploads %v", a, p.files)
		}
	}
	return m
}

func linksIn(rows []discordgo.ActionsRow) (links []string) {
	for _, row := range rows {
		for _, component := range row.Components {
			if b, ok := component.(*discordgo.Button); ok && b.URL != "" {
				links = append(links, b.URL)
			}
		}
	}
	return links
}

func (f *Discord) buttons(rows []discordgo.ActionsRow) (buttons []Button) {
	f.within("rows", len(rows), 0, 5)
	var ids []string
	for _, row := range rows {
		f.within("components in a row", len(row.Components), 1, 5)
		for _, component := range row.Components {
			switch c := component.(type) {
			case *discordgo.Button:
				f.within("label", units(c.Label), 1, 80)
				if c.Style == discordgo.LinkButton {
					f.within("URL", len(c.URL), 1, 512)
					f.within("custom ID of a link", len(c.CustomID), 0, 0)
					continue
				}
				f.within("style", int(c.Style), int(discordgo.PrimaryButton), int(discordgo.DangerButton))
				if ids = append(ids, c.CustomID); !c.Disabled {
					buttons = append(buttons, Button{Data: c.CustomID, Label: c.Label, Share: len(row.Components)})
				}
			case *discordgo.SelectMenu:
				f.within("components beside a menu", len(row.Components), 1, 1)
				f.within("options", len(c.Options), 1, 25)
				ids = append(ids, c.CustomID)
				for _, o := range c.Options {
					f.within("label of an option", units(o.Label), 1, 100)
					buttons = append(buttons, Button{Data: o.Value, Menu: true, Label: o.Label})
				}
			}
		}
	}
	for i, id := range ids {
		if f.within("custom ID", len(id), 1, 100); slices.Contains(ids[:i], id) {
			f.t.Errorf("the custom ID %q is there twice", id)
		}
	}
	return buttons
}

// An openModal is what the answer to a modal needs.
type openModal struct {
	over    Message // whose button opened it
	input   string
	longest int
}

// openModal shows a modal with one text input. It needs the lock.
func (f *Discord) openModal(in *interaction, data []byte) {
	var modal struct {
		ID    string `json:"custom_id"`
		Title string `json:"title"`
		Parts []struct {
			Type               int
			Label, Description string
			Input              struct {
				Type    discordgo.ComponentType
				Style   int
				ID      string `json:"custom_id"`
				Longest int    `json:"max_length"`
			} `json:"component"`
		} `json:"components"`
	}
	f.unmarshal(data, &modal)
	if len(modal.Parts) != 1 || modal.Parts[0].Type != labelComponent || modal.Parts[0].Input.Type != discordgo.TextInputComponent ||
		in.kind == discordgo.InteractionModalSubmit {
		f.t.Errorf("bad modal %s after %v", data, in.kind)
		return
	}
	part := modal.Parts[0]
	f.within("custom ID", len(modal.ID), 1, 100)
	f.within("title", units(modal.Title), 1, 45)
	f.within("label of an input", units(part.Label), 1, 45)
	f.within("description of an input", units(part.Description), 0, 100)
	f.within("custom ID", len(part.Input.ID), 1, 100)
	f.within("style of an input", part.Input.Style, 1, 2)
	f.within("length of an input", part.Input.Longest, 1, 4000)
	m := in.blank(discordgo.MessageFlagsEphemeral)
	m.Text, m.Form = modal.Title, modal.ID
	f.modals[f.show(m).ID] = openModal{f.current[in.original], part.Input.ID, part.Input.Longest}
}
