package storage

import (
	"context"
	"slices"
)

// batchTurns bounds how many updates wait for one commit.
const batchTurns = 32

// A batch is the open transaction. An update that finds others queueing behind it
// leaves the transaction open for them, so that all share one sync of the disk.
// The last in the queue commits: nobody waits for work that has yet to arrive.
type batch struct {
	turns   int   // taken so far, failed ones too
	updates []*Tx // at most one for each server, as the cache has only what is committed
	ended   chan struct{}
	err     error // set before ended is closed
}

func (b *batch) wait() error {
	<-b.ended
	return b.err
}

func (b *batch) touches(server string) bool {
	return slices.ContainsFunc(b.updates, func(tx *Tx) bool { return tx.place.Server == server })
}

// lockAlone takes writeMu, with no transaction open.
func (s *Store) lockAlone() {
	s.writeMu.Lock()
	s.commit()
}

// transact runs work in a transaction of its own.
func (s *Store) transact(ctx context.Context, work func() error) error {
	s.lockAlone()
	defer s.writeMu.Unlock()
	b, err := s.extend(ctx, work)
	if err != nil {
		return err
	}
	s.commit()
	return b.wait()
}

// enlist runs the work of an update, and gives the batch that will commit it.
func (s *Store) enlist(ctx context.Context, tx *Tx, work func() error) (*batch, error) {
	s.queued.Add(1)
	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	s.queued.Add(-1)
	defer func() {
		// An erasure leaves other servers stale in the cache until it is committed.
		if s.batch != nil && (s.queued.Load() == 0 || s.batch.turns >= batchTurns || tx.erased != nil) {
			s.commit()
		}
	}()
	if s.batch != nil {
		if s.batch.turns++; s.batch.touches(tx.place.Server) {
			s.commit()
		}
	}
	b, err := s.extend(ctx, work)
	if err == nil {
		b.updates = append(b.updates, tx)
	}
	return b, err
}

// extend adds work to the open batch, or to a new one. Work that fails or panics
// leaves nothing behind.
func (s *Store) extend(ctx context.Context, work func() error) (*batch, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if b := s.batch; b != nil {
		return b, s.inSavepoint(work)
	}
	if err := s.writer.exec("BEGIN IMMEDIATE"); err != nil {
		return nil, err
	}
	defer func() {
		if s.batch == nil {
			s.rollBack()
		}
	}()
	if err := work(); err != nil {
		return nil, err
	}
	s.batch = &batch{turns: 1, ended: make(chan struct{})}
	return s.batch, nil
}

func (s *Store) inSavepoint(work func() error) (err error) {
	kept := false
	defer func() {
		if !kept {
			s.retract(err)
		}
	}()
	if err := s.writer.exec("SAVEPOINT turn"); err != nil {
		return err
	}
	if err := work(); err != nil {
		return err
	}
	err = s.writer.exec("RELEASE turn")
	kept = err == nil
	return err
}

// retract takes back the turn that failed. If that cannot be done, as when a full
// disk has made SQLite roll back by itself, the whole batch fails.
func (s *Store) retract(cause error) {
	err := s.writer.exec("ROLLBACK TO turn")
	if err == nil {
		err = s.writer.exec("RELEASE turn")
	}
	if err == nil {
		return
	}
	if Unwritable(cause) {
		err = cause
	}
	s.end(err)
}

// commit ends the open batch, if there is one.
func (s *Store) commit() {
	if s.batch == nil {
		return
	}
	seen, err := s.post.record(s.writer)
	if err == nil {
		err = s.writer.exec("COMMIT")
	}
	if err == nil {
		s.post.recorded(seen)
		for _, tx := range s.batch.updates {
			s.publish(tx)
		}
	}
	s.end(err)
}

// end tells those who wait for the batch how it went.
func (s *Store) end(err error) {
	if err != nil {
		s.rollBack()
	}
	s.batch.err = err
	close(s.batch.ended)
	s.batch = nil
}

func (s *Store) rollBack() {
	_ = s.writer.exec("ROLLBACK") // fails only if SQLite has rolled back by itself
}
