package endtoend

import (
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"lolbot/adapters/internal/testkit/bottest"
	"lolbot/adapters/internal/testkit/fake"
)

var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "lolbot")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "bot")
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", binary, "lolbot/cmd/bot").CombinedOutput(); err != nil {
		log.Panicf("%v\n%s", err, output)
	}
	m.Run()
}

// dependOnSources looks at the binary's files, so that go test does not reuse a
// cached result after one has changed.
var dependOnSources = sync.OnceFunc(func() {
	for _, dir := range []string{"../../../../cmd", "../../../../adapters"} {
		_ = filepath.WalkDir(dir, func(string, fs.DirEntry, error) error { return nil })
	}
})

func onEach(t *testing.T, test func(*testing.T, fake.Platform)) {
	for name, start := range fake.Platforms {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, start(t))
		})
	}
}

// A process is a run of the binary.
type process struct {
	cmd *exec.Cmd
	log *bottest.Log
}

// envFor points the bot at a fake.
func envFor(p fake.Platform) []string {
	name := strings.ToUpper(p.Name())
	return []string{name + "_TOKEN=" + p.Token(), name + "_API_URL=" + p.URL()}
}

// start runs a command, and any operands after it, with nothing in its environment but the database and env.
func start(t testing.TB, command, database string, env ...string) *process {
	t.Helper()
	dependOnSources()
	p := &process{cmd: exec.Command(binary, strings.Fields(command)...), log: new(bottest.Log)}
	p.cmd.Env = append([]string{"LOLBOT_DATABASE=" + database, "LOLBOT_RATE_LIMITS=off"}, env...)
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = filepath.Dir(binary), p.log, p.log
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if p.kill(); strings.Contains(p.log.String(), fake.Secret) {
			t.Error("a token is in the log")
		}
		if t.Failed() {
			t.Log(p.log)
		}
	})
	return p
}

// startListening runs "bot serve" on a free port, and has it take events there if overHTTP.
func startListening(t *testing.T, on fake.Platform, overHTTP bool, database string, env ...string) *process {
	t.Helper()
	env = append(append(env, envFor(on)...), "LOLBOT_LISTEN=127.0.0.1:0")
	if discord, ok := on.(*fake.Discord); ok && overHTTP {
		env = append(env, "DISCORD_PUBLIC_KEY="+hex.EncodeToString(discord.PublicKey()))
	} else if overHTTP {
		env = append(env, "TELEGRAM_WEBHOOK_URL="+on.URL()+"/balancer") // the test routes each event
	}
	return start(t, "serve", database, env...)
}

var listening = regexp.MustCompile(`address=(\S+)\n`)

// url returns where the process listens, or "" until it has logged that.
func (p *process) url() string {
	if found := listening.FindStringSubmatch(p.log.String()); found != nil {
		return "http://" + found[1]
	}
	return ""
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill() // it may have ended
	p.exitCode()
}

func (p *process) exitCode() int {
	_ = p.cmd.Wait() // the state says how it went
	return p.cmd.ProcessState.ExitCode()
}

// get returns the status and the body of one of the process's routes.
func (p *process) get(path string) string {
	response, err := http.Get(p.url() + path)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body) // a cut body matches nothing
	return fmt.Sprint(response.StatusCode, " ", string(body))
}

func (p *process) healthy() bool { return strings.HasPrefix(p.get("/healthz"), "200") }
