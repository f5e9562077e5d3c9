// Package storage keeps every server's campaigns in one SQLite file. A game changes
// only through Store.Update, which is on disk when it returns.
package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gofrs/flock"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

var errInUse = errors.New("another psibot is using this database: stop it, or give this one its own file")

// A database is never empty, so something has gone wrong with one that is. To start
// afresh would hide that until the good backups had aged out.
var errEmpty = errors.New("the file is empty: put a backup in its place, or delete it to start with no games")

// patience is how long a connection waits for another process's lock.
const patience = "busy_timeout(2000)"

// A Store is an open database. Its methods are safe for concurrent use.
type Store struct {
	lock *flock.Flock

	queue   queue
	writeMu sync.Mutex // held for a transaction, in which no rule runs
	refused bool       // the disk has refused a write since the last Check; under writeMu
	writeDB *sql.DB
	conn    *sql.Conn // the one connection that writes
	writer  *statements

	readDB *sql.DB
	reader *statements

	ids     serials
	cache   cache
	post    post
	packers packers
}

// Open opens the database at path, creating it or bringing it up to date.
func Open(ctx context.Context, path string) (*Store, error) {
	s := &Store{}
	if err := s.open(ctx, path); err != nil {
		return nil, errors.Join(fmt.Errorf("open the database %s: %w", path, err), s.release())
	}
	return s, nil
}

func (s *Store) open(ctx context.Context, path string) error {
	path, created, err := createPrivate(path)
	if err != nil {
		return err
	}
	s.lock = flock.New(path + ".lock")
	if locked, err := s.lock.TryLock(); err != nil {
		return err
	} else if !locked {
		return errInUse
	}
	if !created && isEmpty(path) {
		return errEmpty
	}
	defer func() {
		if isEmpty(path) { // as a first start on a full disk leaves it
			_ = os.Remove(path)
		}
	}()
	// A commit is as durable without the file's timestamps, which would cost it a second write.
	_, _ = sqlite.Fdatasync(true) // fails only where the system has no such call
	// There may be no folder for temporary files. Checkpoints are far apart, so that a
	// page which many commits write is copied once. Page caches are small, since the
	// system keeps one too, and the driver takes twice a page's size to hold it.
	s.writeDB, err = connect(path, "rw", "journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(1)", "secure_delete(1)", "temp_store(MEMORY)",
		"cache_size(-128)", "wal_autocheckpoint(4000)", "journal_size_limit(33554432)")
	if err != nil {
		return err
	}
	s.writeDB.SetMaxOpenConns(1)
	if err := migrate(ctx, s.writeDB, path, migrations()); err != nil {
		return err
	}
	if s.conn, err = s.writeDB.Conn(ctx); err != nil {
		return err
	}
	s.writer = &statements{source: s.conn}
	if err := s.checkPragmas(ctx); err != nil {
		return err
	}
	const readers = 4
	if s.readDB, err = connect(path, "ro", "cache_size(-64)"); err != nil {
		return err
	}
	s.readDB.SetMaxOpenConns(readers)
	s.readDB.SetMaxIdleConns(readers)
	s.reader = &statements{source: s.readDB}
	return errors.Join(s.ids.resume(s.reader), s.postLostBefore(math.MaxInt64))
}

// createPrivate gives the one true path of the database, which it creates for its owner
// alone: SQLite would let every user of the machine read the GM's secrets.
func createPrivate(path string) (_ string, created bool, err error) {
	// Closing a second descriptor would drop SQLite's locks if this process has
	// the file open already, so one that exists is left alone.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	created = err == nil
	if created {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, os.ErrExist) {
		return "", false, err
	}
	path, err = filepath.EvalSymlinks(path)
	return path, created, err
}

func isEmpty(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() == 0
}

func connect(path, mode string, pragmas ...string) (*sql.DB, error) {
	return connectWith(path, url.Values{"mode": {mode}, "_pragma": append(pragmas, patience)})
}

func connectWith(path string, query url.Values) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query.Encode()}
	return sql.Open("sqlite", name.String())
}

// checkPragmas reads back the settings that the promises rest on, since the
// driver passes over one that it cannot apply.
func (s *Store) checkPragmas(ctx context.Context) error {
	var got string
	err := s.conn.QueryRowContext(ctx, `SELECT format('%s %d %d %d', journal_mode, synchronous, foreign_keys, secure_delete)
		FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys, pragma_secure_delete`).Scan(&got)
	if want := "wal 2 1 1"; err == nil && got != want {
		return fmt.Errorf("journal mode, syncing, foreign keys and secure delete are %q, not %q: is it on a local disk?", got, want)
	}
	return err
}

// Close records what has been delivered, and closes the file.
func (s *Store) Close() error {
	s.post.stop()
	s.packers.stop()
	err := s.flush()
	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	return errors.Join(err, s.release())
}

func (s *Store) release() error {
	var errs []error
	if s.readDB != nil {
		errs = append(errs, s.readDB.Close())
	}
	if s.conn != nil {
		errs = append(errs, s.writer.close(), s.conn.Close())
	}
	if s.writeDB != nil {
		errs = append(errs, s.writeDB.Close())
	}
	if s.lock != nil {
		errs = append(errs, s.lock.Unlock())
	}
	return errors.Join(errs...)
}

// Unwritable reports whether err comes from a full, failing or read-only disk.
func Unwritable(err error) bool {
	e, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return false
	}
	code := e.Code() & 0xff
	return code == sqlite3.SQLITE_FULL || code == sqlite3.SQLITE_READONLY || code == sqlite3.SQLITE_IOERR || code == sqlite3.SQLITE_CANTOPEN
}
