package dev.sissa.chess.packing;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the hidden type that Jackson writes and reads in place of a value. It is a stored format, which docs/formats.md
 * describes, so the names of its fields never change.
 *
 * <p>A form ignores the fields that a later release adds. It also has no type id of its own: under default typing, the
 * one id in the JSON names the value. A {@code Boolean} that it requires needs {@code @JsonInclude}, since some mappers
 * leave out {@code false}.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@JacksonAnnotationsInside
@JsonIgnoreProperties(ignoreUnknown = true)
@JsonTypeInfo(use = JsonTypeInfo.Id.NONE)
public @interface JsonForm {}
