package dev.sissa.chess.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Excuses code from the check against Android's API 26. docs/platforms.md must name each use. */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface NotOnAndroid {
    /** Why Android never runs it by accident. */
    String value();
}
