// Package browser drives Chromium for the web board's tests. A test that needs it is skipped where there is none.
package browser

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

const patience = 30 * time.Second

// CI sets LOLBOT_TEST_BROWSER to "required", since a skipped test would hide a broken installation. It may also be "skip".
var required, skipped = os.Getenv("LOLBOT_TEST_BROWSER") == "required", os.Getenv("LOLBOT_TEST_BROWSER") == "skip"

const whySkipped = "browser tests skipped: chromium is not on the PATH, or LOLBOT_TEST_BROWSER is skip"

var warn = sync.OnceFunc(func() { fmt.Println(whySkipped) })

// A Tab is one page of a browser. Its methods wait for what they need, and fail the test if that does not come.
type Tab struct {
	t   testing.TB
	ctx context.Context
}

// New starts a browser with no cookies, the size of a small phone.
func New(t testing.TB) *Tab {
	t.Helper()
	program, err := exec.LookPath("chromium")
	if err != nil && required {
		t.Fatal(err)
	} else if err != nil || skipped {
		warn()
		t.Skip(whySkipped)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("hide-scrollbars", true))
	if os.Geteuid() == 0 { // as which it does not start otherwise
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	return open(ctx, t)
}

// Another opens a second window, with the same cookies.
func (b *Tab) Another() *Tab { return open(b.ctx, b.t, chromedp.WithNewWindow(true)) }

// Stranger opens a window with cookies of its own.
func (b *Tab) Stranger() *Tab {
	return open(b.ctx, b.t, chromedp.WithNewBrowserContext(), chromedp.WithNewWindow(true))
}

// open has the test fail for any exception, and anything that the content policy blocks.
func open(parent context.Context, t testing.TB, options ...chromedp.ContextOption) *Tab {
	ctx, stop := chromedp.NewContext(parent, options...)
	messages := chromedp.Console(ctx)
	var listening sync.WaitGroup
	listening.Go(func() {
		for m, err := range messages {
			if err != nil {
				return
			} else if m.IsException() || m.Source == "security" {
				t.Errorf("in the browser: %s", m)
			}
		}
	})
	t.Cleanup(func() {
		stop()
		listening.Wait()
	})
	b := &Tab{t, ctx}
	b.Resize(Phone)
	return b
}

func (b *Tab) do(what string, steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.fail(what, err)
	}
}

func (b *Tab) fail(what string, err error) {
	b.t.Helper()
	shown, _ := evaluate[string](b, `location.href + "\n" + document.body.innerText`)
	b.t.Fatalf("%s: %v, at %s", what, err, shown)
}

func evaluate[T any](b *Tab, script string) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// Eval returns the value of a script, as a string.
func (b *Tab) Eval(script string) string {
	b.t.Helper()
	value, err := evaluate[string](b, `Promise.resolve(`+script+`).then(String)`)
	if err != nil {
		b.fail(script, err)
	}
	return value
}

// Until waits for an expression to be true.
func (b *Tab) Until(condition string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		if holds, err := evaluate[bool](b, `Boolean(`+condition+`)`); holds {
			return
		} else if time.Now().After(deadline) {
			b.fail("waiting for "+condition, err)
		}
	}
}

func query(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

// Action returns the selector of the controls with an action.
func Action(action string) string { return fmt.Sprintf("[data-action=%q]", action) }

// Open loads a page, and waits for any sign-in that its address holds.
func (b *Tab) Open(url string) {
	b.t.Helper()
	b.do("opening a page", chromedp.Navigate("about:blank"), chromedp.Navigate(url))
	b.Await("body:not(.entering)")
}

// URL returns the page's.
func (b *Tab) URL() string { return b.Eval("location.href") }

// Await waits for an element.
func (b *Tab) Await(selector string) {
	b.t.Helper()
	b.Until(query(selector))
}

// Has reports whether there is such an element now.
func (b *Tab) Has(selector string) bool { return b.Eval("!!"+query(selector)) == "true" }

// Sees waits until the page shows some words.
func (b *Tab) Sees(words string) {
	b.t.Helper()
	b.Until(fmt.Sprintf("document.body.innerText.includes(%q)", words))
}

// Attribute returns one of an element's.
func (b *Tab) Attribute(selector, name string) string {
	b.t.Helper()
	b.Await(selector)
	return b.Eval(fmt.Sprintf("%s.getAttribute(%q)", query(selector), name))
}

// centre scrolls to an element, and returns its middle once that is what a finger would touch.
func (b *Tab) centre(selector string) (x, y float64) {
	b.t.Helper()
	b.Until(`(() => {
		const element = ` + query(selector) + `;
		if (!element || element.disabled) return false;
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		window.aim = [box.x + box.width / 2, box.y + box.height / 2];
		return element.contains(document.elementFromPoint(...aim));
	})()`)
	_, _ = fmt.Sscan(b.Eval(`aim.join(" ")`), &x, &y) // it holds two numbers
	return x, y
}

// Tap presses each of some elements in turn.
func (b *Tab) Tap(selectors ...string) {
	b.t.Helper()
	for _, selector := range selectors {
		b.do("tapping "+selector, chromedp.MouseClickXY(b.centre(selector)))
	}
}

// Press is Tap for the controls of some actions.
func (b *Tab) Press(actions ...string) {
	b.t.Helper()
	for _, action := range actions {
		b.Tap(Action(action))
	}
}

// Drag takes one element to another.
func (b *Tab) Drag(from, to string) {
	b.t.Helper()
	toX, toY := b.centre(to)
	fromX, fromY := b.centre(from)
	b.do("dragging", chromedp.DragAndDropXY(fromX, fromY, toX, toY))
}

// Type sends keys to whatever has the focus.
func (b *Tab) Type(keys ...string) {
	b.t.Helper()
	b.do("typing", chromedp.KeyEvent(strings.Join(keys, "")))
}

// A Size is a window's.
type Size struct {
	Name          string
	Width, Height int64
}

// The sizes that every page must fit.
var (
	Phone   = Size{"phone", 360, 640}
	Desktop = Size{"desktop", 1200, 760}
)

// Resize sets the window's size.
func (b *Tab) Resize(s Size) {
	b.t.Helper()
	b.do("resizing", chromedp.EmulateViewport(s.Width, s.Height))
}

// Prefer sets the colour scheme, which is light or dark.
func (b *Tab) Prefer(scheme string) {
	b.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}); err != nil {
		b.t.Fatal(err)
	}
}

// Speak sets the language that the browser asks for.
func (b *Tab) Speak(tag string) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: tag}); err != nil {
		b.t.Fatal(err)
	}
}

// SetHidden has the page take itself to be in a tab behind another, or back in front.
func (b *Tab) SetHidden(hidden bool) {
	b.t.Helper()
	b.Eval(fmt.Sprintf(`Object.defineProperty(document, "hidden", {value: %t, configurable: true}).dispatchEvent(new Event("visibilitychange"))`, hidden))
}

// Screenshot writes what the window shows as a PNG.
func (b *Tab) Screenshot(path string) {
	b.t.Helper()
	png, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(path, png, 0o644)
	}
	if err != nil {
		b.t.Fatal(err)
	}
}
