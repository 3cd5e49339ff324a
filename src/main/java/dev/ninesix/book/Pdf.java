package dev.ninesix.book;

/** A finished file. */
@SuppressWarnings("ArrayRecordComponent") // It is written once, and never compared.
public record Pdf(byte[] bytes, int pageCount) {}
