package fake

import (
	"encoding/hex"
	"net/http"
)

const (
	entryPoint            = 4 // the type of the command that launches an Activity
	codeEntryPointRemoved = 50240
)

// portal is what an operator has set in the Developer Portal.
type portal struct {
	endpointURL *string // nil leaves the field out
	hasActivity bool
}

func (f *Discord) describeApp(w http.ResponseWriter, _ *http.Request) {
	f.mu.Lock()
	defer f.mu.Unlock()
	app := object{"id": "1", "name": "Fake", "verify_key": hex.EncodeToString(f.PublicKey())}
	if url := f.endpointURL; url != nil && *url == "" {
		app["interactions_endpoint_url"] = nil
	} else if url != nil {
		app["interactions_endpoint_url"] = url
	}
	reply(w, http.StatusOK, app)
}

func (f *Discord) listCommands(w http.ResponseWriter, _ *http.Request) {
	f.mu.Lock()
	defer f.mu.Unlock()
	all := []any{}
	for _, c := range f.commands {
		all = append(all, c)
	}
	if f.hasActivity {
		all = append(all, object{"id": "7", "type": entryPoint, "name": "launch", "description": "", "handler": 2})
	}
	reply(w, http.StatusOK, all)
}

// StateEndpoint sets or clears the Interactions Endpoint URL that the app reports. It routes nothing.
func (f *Discord) StateEndpoint(url string) {
	f.mu.Lock()
	defer f.unlock()
	f.endpointURL = &url
}

// AddActivity gives the app an entry-point command. Call it before the bot starts.
func (f *Discord) AddActivity() {
	f.mu.Lock()
	defer f.unlock()
	f.hasActivity = true
}
