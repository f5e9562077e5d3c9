package discordtest_test

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"github.com/psibot/psibot/bot/discordtest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A bot is the least that can be connected to the fake and have a command.
type bot struct {
	*testing.T
	discord *discordtest.Server
}

func newBot(t *testing.T, deadline time.Duration) bot {
	b := bot{t, discordtest.New(discordtest.Config{Deadline: deadline})}
	t.Cleanup(b.discord.Close)
	conn, _, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(b.discord.URL, "http")+"/gateway", nil) //nolint:bodyclose // The dialer does.
	b.check(err)
	t.Cleanup(func() { conn.Close() })
	b.check(conn.WriteMessage(websocket.TextMessage, []byte(`{"op":2,"d":{"token":"`+discordtest.Token+`"}}`)))
	_, err = b.discord.Await(t.Context(), func(s discordtest.State) bool { return s.Connected })
	b.check(err)
	b.expect(0, "PUT", "/applications/"+discordtest.AppID+"/commands", `[{"name":"roll","description":"Roll","options":[
		{"type":4,"name":"dice","description":"Dice","required":true,"max_value":100,"autocomplete":true}]}]`)
	return b
}

func (b bot) check(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// expect makes a call, which must get the given error code, or succeed for zero.
func (b bot) expect(code int, method, path, body string) {
	b.Helper()
	request, err := http.NewRequest(method, b.discord.URL+"/api/v10"+path, strings.NewReader(body))
	b.check(err)
	request.Header = http.Header{
		"User-Agent": {"DiscordBot (test, 1)"}, "Content-Type": {"application/json"}, "Authorization": {"Bot " + discordtest.Token},
	}
	response, err := http.DefaultClient.Do(request)
	b.check(err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	b.check(err)
	var refusal struct{ Code int }
	if response.StatusCode >= 300 {
		b.check(json.Unmarshal(answer, &refusal))
	}
	if refusal.Code != code {
		b.Errorf("%s %s: got %s, want code %d", method, body, answer, code)
	}
}

func (b bot) roll(focused string) (in *discordtest.Interaction, callback, webhook string) {
	in, err := b.discord.Complete(discordtest.User{ID: "7", Server: "1", Channel: "2"}, "roll", discordtest.Options{"dice": "3"}, focused)
	b.check(err)
	return in, "/interactions/" + in.ID + "/" + in.Token + "/callback", "/webhooks/" + discordtest.AppID + "/" + in.Token
}

func TestAnInteractionTakesOneCallbackOfItsOwnType(t *testing.T) {
	const message, choices = `{"type":4,"data":{"content":"11"}}`, `{"type":8,"data":{"choices":[]}}`
	b := newBot(t, time.Minute)
	_, callback, webhook := b.roll("")
	b.expect(10015, "POST", webhook, `{"content":"too soon"}`)
	b.expect(50035, "POST", callback, choices)
	b.expect(50035, "POST", callback, `{"type":7,"data":{"content":"11"}}`)
	b.expect(50035, "POST", callback, `{"type":4,"data":{"content":"`+letters(2001)+`"}}`)
	b.expect(0, "POST", callback, message)
	b.expect(40060, "POST", callback, message)

	_, callback, _ = b.roll("dice")
	b.expect(50035, "POST", callback, `{"type":5}`)
	b.expect(50035, "POST", callback, `{"type":8,"data":{"choices":[{"name":"3","value":"3"}]}}`)
	b.expect(0, "POST", callback, choices)
	if b.discord.Refusals() == nil {
		t.Error("no refusal was recorded")
	}
}

func TestALateCallbackIsUnknown(t *testing.T) {
	b := newBot(t, time.Nanosecond)
	_, callback, _ := b.roll("")
	b.expect(10062, "POST", callback, `{"type":5}`)
}

func TestAPrivateFollowUpToAPublicDeferIsPublic(t *testing.T) {
	b := newBot(t, time.Minute)
	in, callback, webhook := b.roll("")
	b.expect(0, "POST", callback, `{"type":5}`)
	b.expect(0, "POST", webhook, `{"content":"secret","flags":64}`)
	if got := in.Answer().Messages; len(got) != 1 || got[0].Private() || got[0].Content != "secret" {
		t.Errorf("got %+v", got)
	}
}

func TestAUserCanSendOnlyWhatWasRegistered(t *testing.T) {
	b := newBot(t, time.Minute)
	for command, options := range map[string][]discordtest.Options{
		"roll":      {nil, {"dice": "101"}, {"dice": "many"}, {"dice": "1", "sides": "6"}},
		"roll high": {{"dice": "1"}},
		"toss":      {nil},
	} {
		for _, o := range options {
			if _, err := b.discord.Run(discordtest.User{}, command, o); err == nil {
				t.Errorf("/%s %v was sent", command, o)
			}
		}
	}
}
