//! Writing a PDF's objects as they are made. `pdf_writer::Pdf` would keep them all in memory.

use std::io::{self, Write};

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Chunk, Filter, Ref};

/// The high bytes tell other programs that the file is not text.
const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n\n";
/// The usual level of 6 takes much longer, for a slightly smaller file.
const COMPRESSION: u8 = 3;

pub(crate) struct PdfFile<'a> {
    output: &'a mut dyn Write,
    length: u64,
    /// Where each object begins, from object 1 on.
    offsets: Vec<u64>,
}

impl<'a> PdfFile<'a> {
    pub fn begin(output: &'a mut dyn Write) -> io::Result<Self> {
        output.write_all(HEADER)?;
        Ok(Self { output, length: HEADER.len() as u64, offsets: Vec::new() })
    }

    /// An id for an object that must be written before the end.
    pub fn reserve(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    /// `object` puts the one object with this id in the chunk.
    pub fn write(&mut self, id: Ref, object: impl FnOnce(&mut Chunk, Ref)) -> io::Result<()> {
        let mut chunk = Chunk::new();
        object(&mut chunk, id);
        debug_assert!(chunk.refs().eq([id]));
        self.offsets[id.get() as usize - 1] = self.length;
        self.length += chunk.len() as u64;
        self.output.write_all(chunk.as_bytes())
    }

    /// As [`Self::write`], under a new id.
    pub fn add(&mut self, object: impl FnOnce(&mut Chunk, Ref)) -> io::Result<Ref> {
        let id = self.reserve();
        self.write(id, object).map(|()| id)
    }

    pub fn add_compressed(&mut self, bytes: &[u8]) -> io::Result<Ref> {
        let compressed = compress_to_vec_zlib(bytes, COMPRESSION);
        self.add(|chunk, id| _ = chunk.stream(id, &compressed).filter(Filter::FlateDecode))
    }

    /// Writes the table by which a reader finds the objects.
    pub fn finish(self, catalog: Ref, info: Ref) -> io::Result<()> {
        debug_assert!(!self.offsets.contains(&0));
        let (size, catalog, info) = (self.offsets.len() + 1, catalog.get(), info.get());
        write!(self.output, "xref\n0 {size}\n0000000000 65535 f\r\n")?;
        for offset in self.offsets {
            write!(self.output, "{offset:010} 00000 n\r\n")?;
        }
        write!(
            self.output,
            "trailer\n<< /Size {size} /Root {catalog} 0 R /Info {info} 0 R >>\nstartxref\n{}\n%%EOF",
            self.length
        )
    }
}

#[cfg(test)]
#[test]
fn the_table_points_at_each_object_in_whatever_order_they_came() {
    let mut bytes = Vec::new();
    let mut file = PdfFile::begin(&mut bytes).unwrap();
    let (first, second) = (file.reserve(), file.add_compressed(b"q Q").unwrap());
    file.write(first, |chunk, id| chunk.indirect(id).primitive(7)).unwrap();
    file.finish(first, second).unwrap();
    let text = String::from_iter(bytes.iter().map(|&it| char::from(it & 0x7F)));
    let table: usize = text.lines().nth_back(1).unwrap().parse().unwrap();
    let entries = Vec::from_iter(text[table..].lines().take(5));
    assert_eq!(entries[..2], ["xref", "0 3"]);
    for (entry, id) in entries[3..].iter().zip(1..) {
        assert!(text[entry[..10].parse().unwrap()..].starts_with(&format!("{id} 0 obj")));
    }
}
