package remote

import (
	"io"
	"net/http"
)

// ReadBody returns the body of a platform's request. If it is too large or
// does not arrive, ReadBody answers the request and reports false.
func ReadBody(w http.ResponseWriter, r *http.Request) ([]byte, bool) {
	const maxBody = 1 << 20
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if err != nil {
		http.Error(w, "the body is too large or incomplete", http.StatusRequestEntityTooLarge)
	}
	return body, err == nil
}
