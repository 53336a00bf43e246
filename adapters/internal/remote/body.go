package remote

import (
	"encoding/json"
	"errors"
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

// Decode reads JSON but skips a field of an unexpected type, so that one odd event cannot
// hold up those behind it.
func Decode(data []byte, result any) error {
	err := json.Unmarshal(data, result)
	if _, odd := errors.AsType[*json.UnmarshalTypeError](err); odd {
		return nil
	}
	return err
}
