package fake

// Mend drops the faults that are still queued.
func (s *server) Mend() {
	s.mu.Lock()
	defer s.unlock()
	s.faults = nil
}

// AwaitConfirmed waits until the platform has no event that it would send again.
func AwaitConfirmed(p Platform) {
	if telegram, ok := p.(*Telegram); ok {
		p.Until("every update to be confirmed", func() bool {
			unconfirmed, _ := telegram.Queue()
			return unconfirmed == 0
		})
	}
}
