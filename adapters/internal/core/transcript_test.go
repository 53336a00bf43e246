package core_test

import (
	"testing"

	"lolbot/adapters/internal/testkit/room"
)

func TestTranscripts(t *testing.T) { room.Transcripts(t) }
