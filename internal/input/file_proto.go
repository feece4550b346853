package input

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/pmetric"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// resourceTag starts each element of an OTLP request's only field, its list of resources.
const resourceTag = 0x0a

// isFramed recognises the file exporter's four bytes of length before a message.
func isFramed(head []byte) bool {
	if len(head) < 5 || head[0] >= resourceTag {
		return false
	}
	return head[4] == resourceTag || head[4] == '{' || bytes.HasPrefix(head[4:], zstdMagic)
}

func decodeFrames(r io.Reader, decodeFrame func([]byte) error) error {
	for n := 1; ; n++ {
		var size uint32
		if err := binary.Read(r, binary.BigEndian, &size); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		frame, err := appendBytes(nil, r, uint64(size))
		if err != nil {
			return fmt.Errorf("message %d: %w", n, err)
		}
		if err := decodeFrame(frame); err != nil {
			if n > 1 {
				// A whole frame that does not decode is damage: neither a foreign file nor a cut.
				return fmt.Errorf("message %d is damaged: %s", n, err.Error())
			}
			return err
		}
	}
}

// decodeProto reads one resource at a time, each as a request of its own.
func decodeProto(r *bufio.Reader, out *spool) error {
	for n := 1; ; n++ {
		tag, err := r.ReadByte()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if tag != resourceTag {
			return fmt.Errorf("resource %d is not OTLP protobuf", n)
		}
		size, err := binary.ReadUvarint(r)
		if errors.Is(err, io.EOF) {
			return io.ErrUnexpectedEOF
		} else if err != nil {
			return err
		}
		request, err := appendBytes(binary.AppendUvarint([]byte{resourceTag}, size), r, size)
		if err != nil {
			return err
		}
		if err := addProto(request, out); errors.Is(err, errNotTraces) && n > 1 {
			return fmt.Errorf("resource %d is not OTLP protobuf", n)
		} else if err != nil {
			return err
		}
	}
}

// addProto finds the signal by trial, which is safe because their fields differ in wire type.
func addProto(request []byte, out *spool) error {
	if traces, err := new(ptrace.ProtoUnmarshaler).UnmarshalTraces(request); err == nil {
		return out.addTraces(traces)
	}
	if logs, err := new(plog.ProtoUnmarshaler).UnmarshalLogs(request); err == nil {
		return out.addLogs(logs)
	}
	if _, err := new(pmetric.ProtoUnmarshaler).UnmarshalMetrics(request); err == nil {
		return nil
	}
	return errNotTraces
}

// appendBytes grows with what is really there, so that a false length allocates nothing.
func appendBytes(prefix []byte, r io.Reader, size uint64) ([]byte, error) {
	if size > maxBatchBytes {
		return nil, errTooLarge
	}
	buffer := bytes.NewBuffer(prefix)
	_, err := io.CopyN(buffer, r, int64(size))
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return buffer.Bytes(), err
}
