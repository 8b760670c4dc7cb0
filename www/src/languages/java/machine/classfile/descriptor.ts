/** Types as class files spell them: `I` is int, `[I` is int[], and `Ljava/lang/String;` is String. */

export const PRIMITIVES = {
  Z: { name: "boolean", box: "java/lang/Boolean" },
  B: { name: "byte", box: "java/lang/Byte" },
  C: { name: "char", box: "java/lang/Character" },
  S: { name: "short", box: "java/lang/Short" },
  I: { name: "int", box: "java/lang/Integer" },
  J: { name: "long", box: "java/lang/Long" },
  F: { name: "float", box: "java/lang/Float" },
  D: { name: "double", box: "java/lang/Double" },
  V: { name: "void", box: "java/lang/Void" },
};

export type Primitive = keyof typeof PRIMITIVES;

export const OBJECT = "Ljava/lang/Object;";
export const STRING = "Ljava/lang/String;";

export function isPrimitive(type: string): type is Primitive {
  return type.length === 1;
}

/** Whether it takes two slots. */
export function isWide(type: string): boolean {
  return type === "J" || type === "D";
}

export function zeroOf(type: string): 0 | 0n | null {
  return type === "J" ? 0n : isPrimitive(type) ? 0 : null;
}

/** In bytes, on a JVM with compressed pointers. */
export function sizeOf(type: string): number {
  return isWide(type) ? 8 : type === "Z" || type === "B" ? 1 : type === "C" || type === "S" ? 2 : 4;
}

export function parseDescriptor(descriptor: string): { parameters: string[]; result: string } {
  const parameters: string[] = descriptor.match(/\[*(L[^;]+;|[A-Z])/g) ?? [];
  return { result: parameters.pop() ?? "V", parameters };
}
