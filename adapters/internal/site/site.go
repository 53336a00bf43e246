// Package site has what the chat and the web board must agree on: the addresses
// of its pages, the tokens that sign people in, and who is a guest.
package site

import (
	"bytes"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"strings"
	"sync/atomic"

	"lolbot/game/match"
	"lolbot/game/record"
)

// A Store keeps the secret that all processes make addresses with.
type Store interface {
	SiteSecret(context.Context) (string, error)
}

// A Path names a page, from the site's root. It starts with no slash.
type Path string

// The folders of pages.
const (
	Games       Path = "game/"
	Tournaments Path = "tournament/"
	Invitations Path = "join/"
)

// A Site makes and reads addresses. One that names a game or a tournament is its
// ID, encrypted. So it cannot be guessed, and needs no row.
type Site struct {
	url   string
	store Store
	block atomic.Pointer[cipher.Block] // nil until the secret has been read
}

// New returns the site at a public URL, which may be empty.
func New(url string, store Store) *Site { return &Site{url: strings.TrimRight(url, "/"), store: store} }

// IsPublic reports whether the site has a URL that chats can link to.
func (s *Site) IsPublic() bool { return s.url != "" }

// URL returns a page's, or "" unless the site is public.
func (s *Site) URL(page Path) string {
	if !s.IsPublic() {
		return ""
	}
	return s.url + "/" + string(page)
}

// Join returns the page of an invitation.
func Join(code match.Code) Path { return Invitations + Path(code) }

// Game returns the page of a match.
func (s *Site) Game(ctx context.Context, id match.ID) (Path, error) {
	return s.seal(ctx, Games, int64(id))
}

// Tournament returns the page of a tournament.
func (s *Site) Tournament(ctx context.Context, id record.TournamentID) (Path, error) {
	return s.seal(ctx, Tournaments, int64(id))
}

var letters = base32.StdEncoding.WithPadding(base32.NoPadding)

const idSize = 8 // bytes; the other half of a block says what kind of ID it is, which a guess would get wrong

func blockOf(folder Path, id int64) []byte {
	block := make([]byte, aes.BlockSize)
	binary.BigEndian.PutUint64(block, uint64(id))
	copy(block[idSize:], folder)
	return block
}

func (s *Site) seal(ctx context.Context, folder Path, id int64) (Path, error) {
	key, err := s.key(ctx)
	if err != nil {
		return "", err
	}
	block := blockOf(folder, id)
	key.Encrypt(block, block)
	return folder + Path(strings.ToLower(letters.EncodeToString(block))), nil
}

// Read returns the ID that an address in a folder stands for, or [match.ErrNotFound].
func (s *Site) Read(ctx context.Context, folder Path, address string) (int64, error) {
	block, err := letters.DecodeString(strings.ToUpper(address))
	if err != nil || len(block) != aes.BlockSize {
		return 0, match.ErrNotFound
	}
	key, err := s.key(ctx)
	if err != nil {
		return 0, err
	}
	key.Decrypt(block, block)
	id := int64(binary.BigEndian.Uint64(block))
	if !bytes.Equal(block, blockOf(folder, id)) {
		return 0, match.ErrNotFound
	}
	return id, nil
}

func (s *Site) key(ctx context.Context) (cipher.Block, error) {
	if known := s.block.Load(); known != nil {
		return *known, nil
	}
	secret, err := s.store.SiteSecret(ctx)
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256([]byte(secret))
	key, _ := aes.NewCipher(sum[:]) // fails only on a wrong size
	s.block.Store(&key)
	return key, nil
}
