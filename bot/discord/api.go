package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/cenkalti/backoff/v5"
)

const userAgent = "DiscordBot (https://github.com/psibot/psibot, 1)"

// Discord's error codes that change what the bot does.
const (
	unknownChannel      = 10003
	unknownMessage      = 10008
	alreadyAcknowledged = 40060
	missingAccess       = 50001
	missingPermissions  = 50013
	threadArchived      = 50083
	threadLocked        = 160005
)

// An api makes REST calls. It stands in for discordgo's, which keeps a rate
// limit bucket for every interaction and sends all edits through one lock.
type api struct {
	origin string
	token  string
	client *http.Client
}

func newAPI(config Config) *api {
	transport := &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		MaxIdleConnsPerHost: 64,
		IdleConnTimeout:     time.Minute,
		HTTP2:               &http.HTTP2Config{SendPingTimeout: 15 * time.Second}, // finds a dead connection
	}
	return &api{config.APIURL, config.Token, &http.Client{Transport: transport, Timeout: 15 * time.Second}}
}

// A call is a REST request that can be sent more than once.
type call struct {
	method string
	path   string // may hold an interaction's token
	asBot  bool   // needs the bot's token
	body   body
}

// A refusal is an answer other than success.
type refusal struct {
	status int
	code   int
}

func (r *refusal) Error() string {
	return fmt.Sprintf("HTTP %d, Discord error code %d", r.status, r.code)
}

// codeOf returns Discord's error code for err, or zero.
func codeOf(err error) int {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r.code
	}
	return 0
}

// send tries a call once. Its error tells backoff.Retry whether and when to try again.
func (a *api) send(ctx context.Context, c call) ([]byte, error) {
	request, err := a.request(ctx, c)
	if err != nil {
		return nil, backoff.Permanent(withoutURL(err))
	}
	response, err := a.client.Do(request)
	if err != nil {
		return nil, withoutURL(err)
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(io.LimitReader(response.Body, 8<<20))
	if response.StatusCode >= http.StatusMultipleChoices {
		return nil, classify(response, answer)
	}
	return answer, err
}

func (a *api) request(ctx context.Context, c call) (*http.Request, error) {
	if c.body.err != nil {
		return nil, c.body.err
	}
	request, err := http.NewRequestWithContext(ctx, c.method, a.origin+"/api/v10"+c.path, bytes.NewReader(c.body.data))
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", userAgent)
	if c.body.contentType != "" {
		request.Header.Set("Content-Type", c.body.contentType)
	}
	if c.asBot {
		request.Header.Set("Authorization", "Bot "+a.token)
	}
	return request, nil
}

func classify(response *http.Response, answer []byte) error {
	var detail struct {
		Code       int
		RetryAfter float64 `json:"retry_after"`
	}
	_ = json.Unmarshal(answer, &detail) // A proxy's error page has only its status to give.
	err := &refusal{response.StatusCode, detail.Code}
	switch {
	case err.status == http.StatusTooManyRequests:
		seconds := detail.RetryAfter
		if seconds <= 0 {
			seconds, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
		}
		if seconds <= 0 {
			return err
		}
		return fmt.Errorf("%w: %w", err, &backoff.RetryAfterError{Duration: time.Duration(seconds * float64(time.Second))})
	case err.status >= http.StatusInternalServerError:
		return err
	}
	return backoff.Permanent(err)
}

// withoutURL drops the address, and so any token or signature, from an HTTP error.
func withoutURL(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	return err
}

// insist tries a call a few times, starting no try after patience has run out.
func (a *api) insist(ctx context.Context, c call, patience time.Duration) error {
	mayHaveLanded := false
	_, err := backoff.Retry(ctx, func() ([]byte, error) {
		answer, err := a.send(ctx, c)
		if mayHaveLanded && codeOf(err) == alreadyAcknowledged {
			return nil, nil // It was our own earlier try, whose answer was lost.
		}
		mayHaveLanded = mayHaveLanded || retryAfter(err) == 0
		return answer, err
	}, backoff.WithBackOff(newBackOff(100*time.Millisecond)), backoff.WithMaxTries(4), backoff.WithMaxElapsedTime(patience))
	return err
}
