package storage

import (
	"context"
)

// Update loads the state at a place, lets change work on it, and saves the rows
// that differ along with their previous values. Only the same server's updates wait
// for change. If it fails, nothing is saved. A receipt that has been seen before
// gives ErrRepeated, though change may have run; an empty one is never checked. A
// report comes back as a claimed notice, for Settle.
func (s *Store) Update(ctx context.Context, p Place, receipt string, change func(*Tx) error) (*State, Notice, error) {
	var tx *Tx
	var notice Notice
	err := s.cache.alone(ctx, p.Server, func(cached *cachedServer) (err error) {
		if tx, err = s.begin(cached, p, func(server *Server) *Table { return server.at(p) }); err != nil {
			return err
		}
		tx.receipt.id = receipt
		if err := s.carryOut(ctx, tx, change); err != nil {
			return s.repeatedOr(receipt, err)
		}
		notice = s.claimOwn(tx)
		if err := s.commit(tx.receipt, tx.writes); err != nil {
			s.post.release(notice)
			return err
		}
		if tx.mailed != nil {
			s.post.forgetEmpty(tx.Table.ID, tx.mailed)
		}
		cached.publish(tx)
		return nil
	})
	if err != nil {
		return nil, Notice{}, err
	}
	if tx.forgets {
		st, err := s.erase(context.WithoutCancel(ctx), p)
		return st, Notice{}, err
	}
	return new(tx.State), notice, nil // a copy, which lets go of the campaign as it was
}

func (s *Store) carryOut(ctx context.Context, tx *Tx, change func(*Tx) error) error {
	if tx.place.Tracker == "" && tx.place.campaign == 0 {
		if err := tx.createMissing(); err != nil {
			return err
		}
	}
	if err := change(tx); err != nil {
		return err
	}
	return s.packers.run(ctx, tx.save)
}

// begin starts an update of the campaign that choose picks. It needs the server's turn.
func (s *Store) begin(cached *cachedServer, p Place, choose func(*Server) *Table) (*Tx, error) {
	st, err := s.load(cached, choose, p.User)
	if err != nil {
		return nil, err
	}
	tx := &Tx{State: *st, before: *st, place: p, ids: &s.ids, post: &s.post, scratch: new(scratch), sizes: map[rowID]int{}}
	tx.Server = st.Server.clone()
	tx.Table, tx.Campaign = tx.Server.Table(st.Table.ID), st.Campaign.Clone()
	return tx, nil
}
