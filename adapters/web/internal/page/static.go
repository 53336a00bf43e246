package page

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strings"
)

//go:embed static
var staticFiles embed.FS

// An assetList has the paths that every page loads. They hold a hash of all the files, so they can be cached for ever.
type assetList struct {
	version         string
	Icon            string
	Styles, Scripts []string
}

var assets = listAssets()

const iconFile = "static/icon.svg"

func listAssets() assetList {
	styles, scripts := filesIn(staticFiles, "static", ".css"), filesIn(staticFiles, "static", ".js")
	hash := sha256.New()
	for _, name := range slices.Concat(styles, scripts, []string{iconFile}) {
		content, _ := fs.ReadFile(staticFiles, name) // it is embedded
		hash.Write(content)
	}
	list := assetList{version: fmt.Sprintf("%.4x", hash.Sum(nil))}
	versioned := func(names ...string) []string {
		for i, name := range names {
			names[i] = strings.Replace(name, "/", "/"+list.version+"/", 1)
		}
		return names
	}
	list.Icon, list.Styles, list.Scripts = versioned(iconFile)[0], versioned(styles...), versioned(scripts...)
	return list
}

// A system's own table of types may be wrong about these, and a browser then refuses the file.
var types = map[string]string{".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml"}

// Static serves the files at a route with the wildcards version and file.
func Static() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		content, err := fs.ReadFile(staticFiles, "static/"+r.PathValue("file"))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		if r.PathValue("version") == assets.version { // or else another release drew the page
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		}
		w.Header().Set("Content-Type", types[path.Ext(r.PathValue("file"))])
		_, _ = w.Write(content) // the visitor may have gone
	})
}
