package discordtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
)

const (
	maxFile    = 10 << 20
	maxRequest = 25 << 20
)

var errHungUp = errors.New("the bot hung up before the end of its request")

// A call is a REST request with its body read.
type call struct {
	*http.Request
	body  json.RawMessage
	files map[string][]byte // by form field: "files[0]"
}

// read takes in a request, and refuses what is wrong with it whatever the state.
func (e endpoint) read(r *http.Request) (call, error) {
	c := call{Request: r}
	switch {
	case !strings.HasPrefix(r.UserAgent(), "DiscordBot ("):
		return c, refused(http.StatusForbidden, 40333, "Bad User-Agent")
	case e.needsToken && r.Header.Get("Authorization") != "Bot "+Token:
		return c, refused(http.StatusUnauthorized, 0, "401: Unauthorized")
	case e.schema == "":
		return c, nil
	}
	if err := c.readBody(); err != nil {
		return c, err
	}
	return c, conform(e.schema, c.body)
}

func (c *call) readBody() error {
	body, err := io.ReadAll(io.LimitReader(c.Body, maxRequest+1))
	if err != nil {
		return errHungUp
	}
	if len(body) > maxRequest {
		return tooLarge()
	}
	kind, params, _ := mime.ParseMediaType(c.Header.Get("Content-Type"))
	switch kind {
	case "application/json":
		c.body = body
		return nil
	case "multipart/form-data":
		return c.readParts(multipart.NewReader(bytes.NewReader(body), params["boundary"]))
	}
	return errors.New("bad Content-Type")
}

func (c *call) readParts(parts *multipart.Reader) error {
	c.files = map[string][]byte{}
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		data, err := io.ReadAll(part)
		switch {
		case err != nil:
			return err
		case len(data) > maxFile:
			return tooLarge()
		case part.FormName() == "payload_json":
			c.body = data
		default:
			c.files[part.FormName()] = data
		}
	}
}

func tooLarge() error {
	return refused(http.StatusRequestEntityTooLarge, 40005, "Request entity too large")
}

// amend returns m with the parts that body names replaced, as an edit does.
// No edit changes who can see a message.
func (c call) amend(m Message, body json.RawMessage) (Message, error) {
	var edit struct {
		Content     *string
		Embeds      *[]Embed
		Components  *[]Component
		Attachments *[]Attachment
		Mentions    Mentions `json:"allowed_mentions"`
	}
	if err := json.Unmarshal(body, &edit); err != nil {
		return m, err
	}
	replace(&m.Content, edit.Content)
	replace(&m.Embeds, edit.Embeds)
	replace(&m.Rows, edit.Components)
	m.Mentions = edit.Mentions
	var f flaws
	if edit.Attachments != nil {
		m.Attachments, m.Files = *edit.Attachments, map[string][]byte{}
		for _, a := range m.Attachments {
			data, ok := c.files["files["+a.ID+"]"]
			f.require(ok, "an attachment has no upload")
			m.Files[a.Filename] = data
		}
	}
	f.message(m)
	return m, errors.Join(f...)
}

func replace[T any](old, edit *T) {
	if edit != nil {
		*old = *edit
	}
}

// compose returns the new message that body describes.
func (c call) compose(id string, body json.RawMessage) (Message, error) {
	var head struct{ Flags int }
	if err := json.Unmarshal(body, &head); err != nil {
		return Message{}, err
	}
	return c.amend(Message{ID: id, Flags: head.Flags}, body)
}
