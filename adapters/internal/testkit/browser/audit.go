package browser

import (
	"fmt"
	"os"
	"sync"
)

// axe is where "npm ci" puts it, as seen from a package in testkit.
var axe = sync.OnceValues(func() ([]byte, error) {
	script, err := os.ReadFile("../../../../node_modules/axe-core/axe.min.js")
	if err != nil {
		fmt.Println(`accessibility checks skipped: run "npm ci" to install axe-core`)
	}
	return script, err
})

// Fit fails the test if the page is wider than its window, or a label than its button.
func (b *Tab) Fit(name string) {
	b.t.Helper()
	const tooWide = `[...document.querySelectorAll("html, button, .button, label")].filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.outerHTML.slice(0, 200))`
	if found := b.Eval(tooWide); found != "" {
		b.t.Errorf("on %s, this does not fit: %s", name, found)
	}
}

// Audit is Fit, and also fails the test if axe-core finds anything on the page.
func (b *Tab) Audit(name string) {
	b.t.Helper()
	b.Fit(name)
	script, err := axe()
	if err != nil {
		if required {
			b.t.Fatal(err)
		}
		return
	}
	if b.Eval("typeof axe") == "undefined" {
		b.Eval("(() => {" + string(script) + "\n})()")
	}
	const findings = `axe.run({preload: false, rules: {"target-size": {enabled: true}}}).then(({violations}) =>
		violations.map((v) => v.id + ": " + v.nodes[0].html + " " + v.nodes[0].failureSummary).join("\n"))`
	if found := b.Eval(findings); found != "" {
		b.t.Errorf("on %s, axe-core finds\n%s", name, found)
	}
}
