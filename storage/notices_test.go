package storage

import (
	"errors"
	"testing"
	"time"

	"github.com/psibot/psibot/rules/game"
)

// whisper has one GM tell ben something, and see the reply.
func (v *vault) whisper() {
	v.Settle(v.change(at("here", "gm"), func(tx *Tx) error {
		ben, err1 := tx.PlayerFor("ben")
		_, err2 := tx.PlayerFor("cara")
		tx.Report.Lines = []game.Line{game.Whisper(ben, "Psst")}
		return errors.Join(err1, err2)
	}), true)
}

// wantMail collects a user's mail, and leaves it claimed.
func (v *vault) wantMail(user string, gm bool, want int) []Mail {
	v.t.Helper()
	st := v.state(at("here", user))
	mail, err := v.Collect(st, game.Viewer{Player: st.Player, GM: gm}, nil, 10)
	if err != nil || len(mail) != want {
		v.t.Fatalf("%s has %d notices, want %d: %v", user, len(mail), want, err)
	}
	return mail
}

func TestANoticeIsCarriedUntilItIsDelivered(t *testing.T) {
	v := newVault(t)
	v.whisper()
	v.wantMail("cara", false, 0)
	failed := v.wantMail("ben", false, 1)
	v.wantMail("ben", false, 0) // it is on its way
	v.Settle(failed[0].Notice, false)
	v.wantMail("ben", false, 1)
	v.restart() // with the delivery in doubt
	v.Settle(v.wantMail("ben", false, 1)[0].Notice, true)
	v.wantMail("ben", false, 0)
	v.restart()
	v.wantMail("ben", false, 0)
}

func TestEachGMGetsASecretOnce(t *testing.T) {
	v := newVault(t)
	v.whisper()
	v.restart()
	v.wantMail("gm", true, 0)
	v.Settle(v.wantMail("cara", true, 1)[0].Notice, true)
	v.restart()
	v.wantMail("cara", true, 0)
	v.wantMail("ben", true, 1)
}

func TestAnEmptyMailboxFillsAgain(t *testing.T) {
	v := newVault(t)
	v.whisper()
	for range 2 {
		v.Settle(v.wantMail("ben", false, 1)[0].Notice, true)
		v.wantMail("ben", false, 0)
		v.wantMail("ben", false, 0)
		v.whisper()
	}
	own := v.change(at("here", "cara"), tick)
	v.wantMail("cara", false, 0)
	v.Settle(own, false)
	v.wantMail("cara", false, 1)
}

func TestAnEmptyMailboxFillsWithWhatIsForEveryGM(t *testing.T) {
	v := newVault(t)
	v.whisper()
	for range 2 {
		v.Settle(v.wantMail("cara", true, 1)[0].Notice, true)
		v.wantMail("cara", true, 0)
		v.wantMail("cara", false, 0)
		v.whisper()
	}
}

// act has ana make a change that concerns her alone, so that its receipt stands in for her notice.
func (v *vault) act(receipt string) Notice {
	v.t.Helper()
	_, notice, err := v.Update(v.t.Context(), at("here", "ana"), receipt, reported(tick))
	if v.must(err); notice.receipt != receipt {
		v.t.Fatalf("the notice is %+v", notice)
	}
	return notice
}

func TestACallersOwnReplyComesAgainOnlyIfItMayBeLost(t *testing.T) {
	for name, c := range map[string]struct {
		then func(*vault, Notice)
		want int
	}{
		"on its way":     {func(*vault, Notice) {}, 0},
		"delivered":      {func(v *vault, n Notice) { v.Settle(n, true); v.restart() }, 0},
		"refused":        {func(v *vault, n Notice) { v.Settle(n, false) }, 1},
		"cut by a crash": {func(v *vault, _ Notice) { v.restart() }, 1},
		"never settled":  {func(v *vault, _ Notice) { v.must(v.Sweep(v.t.Context(), time.Now().Add(48*time.Hour))) }, 1},
		"in a deleted campaign": {func(v *vault, _ Notice) {
			v.change(at("here", "ana"), (*Tx).DeleteCampaign)
			v.restart()
		}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			v := newVault(t)
			v.Settle(v.act("first"), true)
			v.wantMail("ana", false, 0)
			c.then(v, v.act("second"))
			for _, m := range v.wantMail("ana", false, c.want) {
				v.Settle(m.Notice, true)
				v.restart()
				v.wantMail("ana", false, 0)
			}
		})
	}
}
