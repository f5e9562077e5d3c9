package storage

import (
	"slices"

	"github.com/psibot/psibot/rules/game"
)

const (
	// A notice for everyGM rides on each GM's next command. One for everyGMsInbox
	// waits until they ask for it.
	everyGM       game.PlayerID = 0
	everyGMsInbox game.PlayerID = -1
	// gmBacklog is how many of the newest actions a GM is caught up on. Older
	// secrets stay in the log, unless they need a GM and none has seen them.
	gmBacklog = 200
)

// A Notice is a log entry on its way to one player. While it is claimed, no
// other request will carry it. The zero Notice is none.
type Notice struct {
	campaign CampaignID
	player   game.PlayerID
	n        int64
	// receipt is set if it stands in for the notice, which then needs no claim.
	receipt string
}

// Mail is an entry that a player has yet to see.
type Mail struct {
	*Entry
	Notice Notice
}

// notify enters the new report for its caller and for all to whom it is news.
func (tx *Tx) notify() {
	recipients := tx.Report.Confidants()
	if caller := tx.Report.Caller; caller != 0 && !slices.Contains(recipients, caller) {
		recipients = append(recipients, caller)
	}
	if tx.needsGM() {
		recipients = append(recipients, everyGM)
	} else if tx.Report.HasNews(game.Viewer{GM: true}) {
		recipients = append(recipients, everyGMsInbox)
	}
	if tx.receipt.id != "" && slices.Equal(recipients, []game.PlayerID{tx.Player}) && tx.Player != everyGM {
		tx.receipt = receipt{tx.receipt.id, tx.Player, logKey(tx.Table.ID, tx.logged), tx.Report.ID}
		recipients = nil
	}
	for _, player := range recipients {
		tx.mail(player, tx.logged)
	}
	if tx.logged%gmBacklog == 0 {
		tx.write(`DELETE FROM notices WHERE campaign = ?1 AND n <= ?2 AND (n <= ?3 OR player = -1
			OR player = 0 AND EXISTS (SELECT 1 FROM seen WHERE campaign = ?1 AND n = notices.n))`, tx.Table.ID, tx.logged-gmBacklog, tx.logged-logLength)
		tx.write("DELETE FROM seen WHERE campaign = ? AND n <= ?", tx.Table.ID, tx.logged-gmBacklog)
	}
}

// mail enters the nth report for a player.
func (tx *Tx) mail(player game.PlayerID, n int64) {
	tx.write("INSERT OR IGNORE INTO notices VALUES (?, ?, ?)", tx.Table.ID, player, n)
	claimed := tx.Report != nil && tx.Player != 0 && player == tx.Player && n > tx.before.logged // as claimOwn will see to
	if !claimed {
		tx.mailed = append(tx.mailed, player)
	}
}

// needsGM reports whether the new report calls for a GM, and none made it.
func (tx *Tx) needsGM() bool {
	return tx.Report.NeedsGM() && !slices.Contains(tx.Table.SeenGMs, tx.Report.Caller)
}

// claimOwn claims the new report for its caller, whose reply is about to carry it.
func (s *Store) claimOwn(tx *Tx) Notice {
	if tx.Report == nil || tx.Player == 0 {
		return Notice{}
	}
	notice := Notice{campaign: tx.Table.ID, player: tx.Player, n: tx.logged}
	if tx.receipt.entry != 0 {
		notice.receipt = tx.receipt.id
		return notice
	}
	s.post.mu.Lock()
	defer s.post.mu.Unlock()
	s.post.claimLocked(notice)
	return notice
}

// Collect claims up to limit entries that v has yet to see, the oldest first,
// and before them, if it is one of those, the entry that v is opening now.
// Each must be settled.
func (s *Store) Collect(st *State, v game.Viewer, opening *Entry, limit int) ([]Mail, error) {
	return s.collect(st, mailbox{v, true, opening}, limit)
}

// CollectUrgent is Collect, without the secrets that need nothing of a GM.
func (s *Store) CollectUrgent(st *State, v game.Viewer, opening *Entry, limit int) ([]Mail, error) {
	return s.collect(st, mailbox{v, false, opening}, limit)
}

// PeekUrgent gives what CollectUrgent would, and claims nothing.
func (s *Store) PeekUrgent(st *State, v game.Viewer, limit int) ([]*Entry, error) {
	notices, err := s.post.look(st, mailbox{Viewer: v}, limit, s.post.unclaimedLocked)
	var entries []*Entry
	for _, notice := range notices {
		e, err := st.entryAt(notice.n)
		if err != nil {
			return nil, err
		}
		if e != nil && !e.Undone {
			entries = append(entries, e)
		}
	}
	return entries, err
}

// HasUnread reports whether Collect has more to give.
func (s *Store) HasUnread(st *State, v game.Viewer) (bool, error) {
	notices, err := s.post.look(st, mailbox{Viewer: v, whole: true}, 1, s.post.unclaimedLocked)
	return notices != nil, err
}

// A mailbox says which of a viewer's notices are wanted.
type mailbox struct {
	game.Viewer
	whole   bool
	opening *Entry
}

func (s *Store) collect(st *State, box mailbox, limit int) ([]Mail, error) {
	claimed, err := s.post.look(st, box, limit, s.post.claimLocked)
	var mail []Mail
	for _, notice := range claimed {
		var found *Entry
		if err == nil {
			found, err = st.entryAt(notice.n)
		}
		if found == nil || found.Undone {
			s.Settle(notice, err == nil)
			continue
		}
		mail = append(mail, Mail{found, notice})
	}
	return mail, err
}

// look gives up to limit notices of a mailbox that take accepts. It calls take with p.mu held.
func (p *post) look(st *State, box mailbox, limit int, take func(Notice) bool) ([]Notice, error) {
	if box.Player == everyGM { // someone who has never acted here, for whom nothing waits
		return nil, nil
	}
	empty, known := p.knownEmpty(st.Table.ID, box)
	if known {
		return nil, nil
	}
	defer p.keepClaims(box.Player)()
	unseen, err := box.unseen(st)
	p.mu.Lock()
	defer p.mu.Unlock()
	var taken []Notice
	for _, n := range unseen {
		if notice := (Notice{campaign: st.Table.ID, player: box.Player, n: n}); len(taken) < limit && take(notice) {
			taken = append(taken, notice)
		}
	}
	if taken == nil && limit > 0 && box.opening == nil && err == nil {
		empty[box] = true
	}
	return taken, err
}

// unseen gives the numbers of the entries in the mailbox, the one being opened first.
func (box mailbox) unseen(st *State) ([]int64, error) {
	var opening int64
	if box.opening != nil {
		opening = box.opening.n
	}
	unseen, err := column[int64](st.sql, `SELECT n FROM notices WHERE campaign = ?1 AND player = ?2
		UNION SELECT n FROM (
			SELECT n FROM notices WHERE ?3 AND campaign = ?1 AND player = 0
			UNION ALL SELECT n FROM notices WHERE ?3 AND campaign = ?1 AND player = -1 AND n BETWEEN iif(?4, 0, ?5) AND iif(?4, 1 << 32, ?5)
		) AS shared WHERE NOT EXISTS (SELECT 1 FROM seen WHERE campaign = ?1 AND n = shared.n AND player = ?2)
		ORDER BY n`, st.Table.ID, box.Player, box.GM, box.whole, opening)
	if slices.Contains(unseen, opening) {
		unseen = slices.Insert(unseen, 0, opening)
	}
	return unseen, err
}
