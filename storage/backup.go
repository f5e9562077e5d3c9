package storage

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup writes a checked, consistent copy of the database to dest, which is
// either replaced whole or left alone. The bot may be running.
func Backup(ctx context.Context, database, dest string) error {
	if err := backup(ctx, database, dest); err != nil {
		return fmt.Errorf("back up %s: %w", database, err)
	}
	return nil
}

func backup(ctx context.Context, database, dest string) error {
	source, err := os.Stat(database)
	if err != nil {
		return err
	}
	if target, err := os.Stat(dest); err == nil && os.SameFile(source, target) {
		return errors.New("the copy cannot be the database itself")
	}
	temp, err := os.CreateTemp(filepath.Dir(dest), ".psibot-backup-*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	defer temp.Close()
	if err := copyInto(ctx, database, temp.Name()); err != nil {
		return err
	}
	if err := checkIntegrity(ctx, temp.Name()); err != nil {
		return err
	}
	if err := errors.Join(temp.Sync(), temp.Close()); err != nil {
		return err
	}
	if err := os.Rename(temp.Name(), dest); err != nil {
		return err
	}
	syncDirectory(filepath.Dir(dest))
	return nil
}

// syncDirectory makes a rename outlast a power cut, where that can be done:
// Windows and some file systems refuse, and the copy is sound all the same.
func syncDirectory(path string) {
	if directory, err := os.Open(path); err == nil {
		_ = directory.Sync()
		_ = directory.Close()
	}
}

func copyInto(ctx context.Context, database, empty string) error {
	db, err := connect(database, "ro")
	if err != nil {
		return err
	}
	defer db.Close()
	empty, err = filepath.Abs(empty)
	if err == nil {
		_, err = db.ExecContext(ctx, "VACUUM INTO ?", empty)
	}
	return err
}

func checkIntegrity(ctx context.Context, path string) error {
	db, err := connect(path, "ro")
	if err != nil {
		return err
	}
	defer db.Close()
	var verdict string
	if err := db.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("the copy is damaged: %s", verdict)
	}
	return nil
}
