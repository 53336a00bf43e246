package people

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

// recent spares the store a question that it has just answered. Its life bounds
// how long a change by another replica goes unnoticed.
type recent[K, V comparable] struct {
	entries *lru.Cache[K, dated[V]]
	life    time.Duration
	now     func() time.Time
}

type dated[V any] struct {
	value V
	at    time.Time
}

func newRecent[K, V comparable](life time.Duration, now func() time.Time) recent[K, V] {
	const size = 4096
	entries, _ := lru.New[K, dated[V]](size) // fails only on a size below 1
	return recent[K, V]{entries, life, now}
}

func (r recent[K, V]) get(key K) (V, bool) {
	e, ok := r.entries.Get(key)
	return e.value, ok && r.now().Sub(e.at) < r.life
}

func (r recent[K, V]) set(key K, value V) { r.entries.Add(key, dated[V]{value, r.now()}) }

// changes sets a value, and reports whether that is news.
func (r recent[K, V]) changes(key K, value V) bool {
	if known, ok := r.get(key); ok && known == value {
		return false
	}
	r.set(key, value)
	return true
}
