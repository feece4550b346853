package input

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// maxBatchBytes limits one resource's spans, one Jaeger trace or one framed message.
	// It is four times the largest request that the collector takes.
	maxBatchBytes = 256 << 20
	// maxWrappers limits compression and framing. A gzipped file of compressed frames has three.
	maxWrappers = 4
	sniffBytes  = 512
)

var (
	errNotTraces = errors.New("not traces: want OTLP as JSON or protobuf, Python's console spans, " +
		"or an export from Jaeger, Tempo, Zipkin, Langfuse, LangSmith, MLflow or CloudWatch")
	errTooLarge = fmt.Errorf("one batch is larger than %d MiB", maxBatchBytes>>20)

	gzipMagic = []byte{0x1f, 0x8b}
	zstdMagic = []byte{0x28, 0xb5, 0x2f, 0xfd}
)

// decode tells the format from the first bytes, since names and endings say little.
func decode(source io.Reader, out *spool) error { return decodeWrapped(source, out, 0) }

func decodeWrapped(source io.Reader, out *spool, wrappers int) error {
	r := bufio.NewReaderSize(source, 8*sniffBytes)
	head, err := r.Peek(sniffBytes)
	switch {
	case len(head) == 0 && errors.Is(err, io.EOF):
		return nil
	case err != nil && !errors.Is(err, io.EOF) && (len(head) == 0 || !errors.Is(err, io.ErrUnexpectedEOF)):
		return err
	case wrappers > maxWrappers:
		return fmt.Errorf("compressed or framed more than %d times", maxWrappers)
	case bytes.HasPrefix(head, gzipMagic):
		unzipped, err := gzip.NewReader(r)
		if err != nil {
			return err
		}
		return decodeWrapped(unzipped, out, wrappers+1)
	case bytes.HasPrefix(head, zstdMagic):
		unzipped, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxBatchBytes))
		if err != nil {
			return err
		}
		defer unzipped.Close()
		return decodeWrapped(unzipped, out, wrappers+1)
	case unreadableFile(head) != nil:
		return unreadableFile(head)
	case strings.HasPrefix(http.DetectContentType(head), "text/"):
		return decodeJSON(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), out)
	case isFramed(head):
		return decodeFrames(r, func(frame []byte) error { return decodeWrapped(bytes.NewReader(frame), out, wrappers+1) })
	case head[0] == resourceTag:
		return decodeProto(r, out)
	}
	return errNotTraces
}
