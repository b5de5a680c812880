export function inBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ''))
    reader.onerror = () =>
      reject(new Error(`${blob instanceof File ? `“${blob.name}”` : 'A picture'} could not be read.`))
    reader.readAsDataURL(blob)
  })
}
