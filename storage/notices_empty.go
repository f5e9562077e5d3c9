package storage

import (
	"maps"
	"slices"

	"github.com/psibot/psibot/rules/game"
)

// mostEmptyBoxes bounds the number of campaigns whose empty mailboxes are remembered.
const mostEmptyBoxes = 256

// emptyBoxes are the mailboxes of a campaign that were found to have nothing unclaimed.
// They spare most commands a query, and are forgotten when a notice may have come.
type emptyBoxes map[mailbox]bool

// knownEmpty gives a campaign's empty mailboxes, and whether box is one. A set that
// has been forgotten is never read again, so it is safe to add to it after a query.
func (p *post) knownEmpty(campaign CampaignID, box mailbox) (_ emptyBoxes, known bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.empty[campaign] == nil {
		if p.empty == nil || len(p.empty) == mostEmptyBoxes {
			p.empty = map[CampaignID]emptyBoxes{}
		}
		p.empty[campaign] = emptyBoxes{}
	}
	return p.empty[campaign], p.empty[campaign][box]
}

// forgetEmpty must follow the commit of any notice that is not claimed.
func (p *post) forgetEmpty(campaign CampaignID, recipients []game.PlayerID) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.empty[campaign] == nil {
		return
	}
	kept := maps.Clone(p.empty[campaign])
	maps.DeleteFunc(kept, func(box mailbox, _ bool) bool { return slices.ContainsFunc(recipients, box.takes) })
	p.empty[campaign] = kept
}

// takes reports whether a notice for a recipient may land in the mailbox.
func (box mailbox) takes(recipient game.PlayerID) bool {
	return recipient == box.Player || box.GM && (recipient == everyGM || recipient == everyGMsInbox)
}

// forgetAllEmpty is forgetEmpty for everyone in every campaign.
func (p *post) forgetAllEmpty() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.empty = nil
}
