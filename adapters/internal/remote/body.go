package remote

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
)

// ReadBody returns the body of a platform's request. If it has more than limit
// bytes or does not arrive, ReadBody answers the request and reports false.
func ReadBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, bool) {
	if r.ContentLength <= limit {
		if body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit)); err == nil {
			return body, true
		}
	}
	RefuseUnread(w, "the body is too large or incomplete", http.StatusRequestEntityTooLarge)
	return nil, false
}

// RefuseUnread answers at once. To keep the connection, the server would wait for the body first.
func RefuseUnread(w http.ResponseWriter, why string, status int) {
	w.Header().Set("Connection", "close")
	http.Error(w, why, status)
}

// Decode reads JSON but skips a field of an unexpected type, so that one odd event cannot
// hold up those behind it.
func Decode(data []byte, result any) error {
	err := json.Unmarshal(data, result)
	if _, odd := errors.AsType[*json.UnmarshalTypeError](err); odd {
		return nil
	}
	return err
}
