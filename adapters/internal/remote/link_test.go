package remote

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestGivingUpKeepsTheRealError(t *testing.T) {
	for name, hangs := range map[string]bool{"between tries": false, "during a try": true} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithTimeout(t.Context(), time.Second)
				defer cancel()
				tries := 0
				err := Persist(ctx, func() error {
					if tries++; hangs && tries > 1 {
						<-ctx.Done()
						return &Error{Kind: Lost, Text: "cut short"}
					}
					return &Error{Kind: Busy, Text: "502 Bad Gateway"}
				})
				if !errors.Is(err, context.DeadlineExceeded) || !Temporary(err) || !strings.Contains(err.Error(), "502") {
					t.Errorf("got %v", err)
				}
			})
		})
	}
}
