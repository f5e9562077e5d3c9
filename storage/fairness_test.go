package storage

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/psibot/psibot/rules/game"
)

func TestASlowRuleHoldsUpNoOtherServerAndNoReader(t *testing.T) {
	v, slow := newVault(t), at("slow", "ana")
	v.change(slow, tick)
	v.change(slow, func(tx *Tx) error {
		v.change(at("quiet", "ben"), tick)
		v.wantClock(slow, 1)
		return tick(tx)
	})
	v.wantClock(slow, 2)
}

// bulk gives a campaign a character of about that many bytes.
func bulk(bytes int) func(*Tx) error {
	return func(tx *Tx) error {
		tx.Campaign.Add(&game.Character{ID: "bulk", Talents: []game.Text{game.Text(strings.Repeat("x", bytes))}})
		return nil
	}
}

func TestALargeCampaignIsDecodedOnceBesideManySmallOnes(t *testing.T) {
	v, large := newVault(t), at("large", "ana")
	v.change(large, bulk(smallBudget))
	v.restart()
	first := v.state(large).Campaign
	for i := range 2 * smallBudget / smallServer {
		v.state(at(strconv.Itoa(i), "ben"))
	}
	if v.state(large).Campaign != first {
		t.Error("it was decoded again")
	}
}

func TestTheCacheKeepsOnlyAsManySmallServersAsComeBack(t *testing.T) {
	var c cache
	// goRound visits some servers in turn, and gives how many the last round found cached.
	goRound := func(servers, rounds int) (hits int) {
		for n := range servers * rounds {
			name := strconv.Itoa(n % servers)
			if c.servers[name] != nil && n >= servers*(rounds-1) {
				hits++
			}
			c.release(c.hold(name))
		}
		return hits
	}
	for range 2 {
		if hits := goRound(128, 3); hits != 128 {
			t.Errorf("%d of 128 busy servers are cached", hits)
		}
		if goRound(200, 5); len(c.servers) > 128 {
			t.Errorf("it holds %d servers, past its bound", len(c.servers))
		}
		if goRound(2500, 2); len(c.servers) != 16 {
			t.Errorf("it holds %d of the servers that never come back in time, want 16", len(c.servers))
		}
	}
}

func TestTheCacheCountsBytes(t *testing.T) {
	var c cache
	for i := range 100 {
		s := c.hold(strconv.Itoa(i))
		s.campaigns = map[CampaignID]*cachedCampaign{1: {size: 2_000_000}}
		c.release(s)
	}
	if want := largeBudget / 2_000_000; len(c.servers) != want || c.servers["99"] == nil {
		t.Errorf("it holds %d servers, want the newest %d", len(c.servers), want)
	}
}

func TestACampaignWeighsWhatItsRowsDo(t *testing.T) {
	v, p := newVault(t), at("here", "ana")
	v.change(p, tick)
	for _, c := range []struct {
		change func(*Tx) error
		want   int
	}{{bulk(50_000), 50_000}, {func(tx *Tx) error { tx.Campaign.Remove("bulk"); return nil }, 0}} {
		v.change(p, c.change)
		if size := v.cache.servers["here"].totalSize(); size < c.want || size > c.want+2000 {
			t.Errorf("it weighs %d, want a little over %d", size, c.want)
		}
	}
}

func TestTheNewestChangeIsFoundWithoutReadingTheOthers(t *testing.T) {
	v, p := newVault(t), at("here", "ana")
	for range 3 {
		v.change(p, tick)
	}
	v.must(v.writer.exec("UPDATE log SET data = x'00' WHERE key < (SELECT max(key) FROM log)"))
	v.change(p, func(tx *Tx) error {
		changes, err := tx.ChangesBackTo("")
		if len(changes) != 1 {
			t.Errorf("it finds %d", len(changes))
		}
		return err
	})
}

// reading holds a read open until done is called, as a backup does.
func (v *vault) reading() (done func()) {
	db, err := connect(v.path, "ro")
	v.must(err)
	snapshot, err := db.BeginTx(v.t.Context(), nil)
	v.must(err)
	v.must(snapshot.QueryRowContext(v.t.Context(), "SELECT count(*) FROM servers").Scan(new(int)))
	return func() { v.must(errors.Join(snapshot.Rollback(), db.Close())) }
}

func TestOthersPlayWhileAnErasureWaitsForABackup(t *testing.T) {
	v := newVault(t)
	v.change(at("here", "ana"), tick)
	done, erased := v.reading(), make(chan error, 1)
	go func() {
		_, _, err := v.Update(t.Context(), at("here", "ana"), "", (*Tx).Forget)
		erased <- err
	}()
	played := 0
	for len(erased) == 0 {
		if v.state(at("here", "ana")).Player == 0 { // All that is left is the wait.
			played++
		}
		v.change(at(fmt.Sprint("quiet", played), "ben"), tick)
	}
	if err := <-erased; !errors.Is(err, ErrLingers) || played < 3 {
		t.Errorf("%d changes were made meanwhile, and the erasure gives %v", played, err)
	}
	done()
	v.must(v.scrub())
}

func TestAViewIsMadeOnceForEachChange(t *testing.T) {
	v, p, player := newVault(t), at("here", "ana"), game.Viewer{Player: 1}
	v.change(p, tick)
	first := v.state(p).View(player)
	if v.state(p).View(player) != first || v.state(p).View(game.Viewer{Player: 2}) == first {
		t.Error("a view is made again, or shown to another")
	}
	v.change(p, func(tx *Tx) error {
		if tx.Campaign.Clock = 7; tx.View(player).Clock != 7 {
			t.Error("an update sees a stale view")
		}
		return nil
	})
	if v.state(p).View(player).Clock != 7 {
		t.Error("the view outlasts a change")
	}
}
