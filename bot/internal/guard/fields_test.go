package guard

import (
	"database/sql"
	"encoding"
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/psibot/psibot/rules/game"
	"github.com/psibot/psibot/storage"
)

// shared reports whether a leaf lies in a value that is only ever replaced whole,
// so that copies may share it.
func shared(l leaf) bool {
	replacedWhole := []string{"Campaign.Tables"}
	return slices.ContainsFunc(l.path, func(field string) bool { return slices.Contains(replacedWhole, field) })
}

func TestACloneSharesNothing(t *testing.T) {
	const remedy = "copy it in Campaign.Clone or Character.clone"
	original, want := filled[game.Campaign](), filled[game.Campaign]()
	for _, l := range slices.Concat(leaves(original), leaves(want)) {
		l.vary() // which turns the switches on
	}
	clone := original.Clone()
	if lost := difference(want, clone); lost != "" {
		t.Fatalf("a clone lacks a field: %s\n%s", remedy, lost)
	}
	for _, l := range slices.DeleteFunc(leaves(clone), shared) {
		if l.vary(); !reflect.DeepEqual(original, want) {
			t.Errorf("a refused action could change %s: %s. If it is only ever replaced whole, list it in shared", l, remedy)
		}
		l.vary()
	}
}

func difference[T any](want, got T) string {
	return cmp.Diff(want, got, cmp.Exporter(func(reflect.Type) bool { return true }))
}

func TestEqualNoticesEveryField(t *testing.T) {
	a, b := filled[game.Character](), filled[game.Character]()
	for _, l := range leaves(b) {
		if l.vary(); a.Equal(b) {
			t.Errorf("a change to %s would never be saved: compare it in Character.Equal", l)
		}
		if l.vary(); !a.Equal(b) {
			t.Fatal("characters that are alike are not Equal: compare what pointers point to")
		}
	}
}

func TestEveryStoredFieldNamesItsKey(t *testing.T) {
	var walk func(reflect.Type)
	seen := map[reflect.Type]bool{}
	walk = func(of reflect.Type) {
		if seen[of] || of.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
			return
		}
		switch seen[of] = true; of.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
			walk(of.Elem())
		case reflect.Struct:
			for field := range of.Fields() {
				if key := field.Tag.Get("json"); field.IsExported() && key != "-" {
					if walk(field.Type); !field.Anonymous && (key == "" || key[0] == ',') {
						t.Errorf("renaming %s.%s would lose what is stored: give it a json tag", of.Name(), field.Name)
					}
				}
			}
		}
	}
	walk(reflect.TypeFor[game.Campaign]())
	walk(reflect.TypeFor[game.Report]())
	walk(reflect.TypeFor[storage.Server]())
	walk(reflect.TypeFor[storage.Prompt]())
}

// A vault is a store with one campaign, in which every field is filled.
type vault struct {
	*testing.T
	*storage.Store
}

func place() storage.Place { return storage.Place{Server: "100", Channel: "200", User: "1"} }

func newVault(t *testing.T) vault {
	return fillVault(t, openStore(t, filepath.Join(t.TempDir(), "test.db")))
}

func fillVault(t *testing.T, store *storage.Store) vault {
	v := vault{t, store}
	check(t, v.update(func(tx *storage.Tx) error {
		*tx.Server, *tx.Campaign, tx.Report = *filled[storage.Server](), *filled[game.Campaign](), &game.Report{ID: "filled"}
		tx.Table = tx.Server.Tables[0]
		return nil
	}))
	return v
}

func (v vault) update(change func(*storage.Tx) error) error {
	_, _, err := v.Update(v.Context(), place(), "", change)
	return err
}

// Update refuses a change that has no report, which shows whether it saw one.
func TestUpdateNoticesEveryField(t *testing.T) {
	v := newVault(t)
	check(t, v.update(func(*storage.Tx) error { return nil }))
	for i, l := range leaves(filled[game.Campaign]()) {
		if shared(l) || l.path[0] == "Campaign.Characters" {
			continue
		}
		err := v.update(func(tx *storage.Tx) error {
			leaves(tx.Campaign)[i].vary()
			return nil
		})
		if err == nil {
			t.Errorf("a change to %s would never be saved: compare it in sameOwnRow, in storage", l)
		}
	}
}

func TestUpdateSavesEveryFieldOfTheServer(t *testing.T) {
	for i, l := range leaves(filled[storage.Server]()) {
		path := filepath.Join(t.TempDir(), "test.db")
		store, err := storage.Open(t.Context(), path)
		check(t, err)
		v, want := fillVault(t, store), filled[storage.Server]()
		leaves(want)[i].vary()
		check(t, v.update(func(tx *storage.Tx) error {
			leaves(tx.Server)[i].vary()
			return nil
		}))
		check(t, store.Close())
		if lost := difference(want, savedServer(t, path)); lost != "" {
			t.Errorf("a change to %s would never be saved: compare it in Server.equal or Table.equal\n%s", l, lost)
		}
	}
}

// savedServer reads the row itself, since a server whose ids have been varied may not load.
func savedServer(t *testing.T, path string) *storage.Server {
	db, err := sql.Open("sqlite", path)
	check(t, err)
	defer func() { check(t, db.Close()) }()
	var data []byte
	check(t, db.QueryRowContext(t.Context(), "SELECT data FROM servers").Scan(&data))
	return decode[*storage.Server](t, data)
}

func TestARefusedUpdateLeavesTheServerAlone(t *testing.T) {
	v, refused := newVault(t), errors.New("refused")
	err := v.update(func(tx *storage.Tx) error {
		if lost := difference(filled[storage.Server](), tx.Server); lost != "" {
			t.Errorf("an update drops a field: copy it in Server.clone\n%s", lost)
		}
		for _, l := range leaves(tx.Server) {
			l.vary()
		}
		return refused
	})
	if !errors.Is(err, refused) {
		t.Fatal(err)
	}
	st, err := v.Read(t.Context(), place())
	check(t, err)
	if changed := difference(filled[storage.Server](), st.Server); changed != "" {
		t.Errorf("a refused update changed a field: copy it in Server.clone\n%s", changed)
	}
}

// An undo beneath a later change merges by reflection, so a field of a new kind could make it panic.
func TestUndoBeneathMergesEveryField(t *testing.T) {
	v, changed := newVault(t), filled[game.Campaign]()
	for _, l := range leaves(changed) {
		if field := l.path[len(l.path)-1]; !strings.HasSuffix(field, ".ID") && !strings.HasSuffix(field, ".Name") { // which pair a list's items
			l.vary()
		}
	}
	for i, state := range []*game.Campaign{changed, filled[game.Campaign]()} {
		check(t, v.update(func(tx *storage.Tx) error {
			*tx.Campaign, tx.Report = *state, &game.Report{ID: game.ID(strconv.Itoa(i))}
			return nil
		}))
	}
	merged := errors.New("merged")
	err := v.update(func(tx *storage.Tx) error {
		changes, err := tx.ChangesBackTo("0")
		if err == nil {
			_, _, err = tx.UndoBeneath(changes, func(*game.Campaign) {})
		}
		if err != nil {
			return err
		}
		return merged
	})
	if !errors.Is(err, merged) {
		t.Errorf("teach revertValue, in storage, the new field: %v", err)
	}
}
