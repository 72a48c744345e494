import { IMAGE_UNREADABLE, MAX_IMAGE_BYTES } from '@ta/contracts';
import { ImageUp, Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Button } from '../basics/button';
import { useToast } from '../data/environment';

const MAX_FILE_BYTES = 20 * 1024 * 1024;
const MAX_SIDE_PIXELS = 512;

/** Redrawing makes a phone's photo small, and leaves its location data behind. */
async function scaleDown(file: File): Promise<string> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, MAX_SIDE_PIXELS / Math.max(picture.width, picture.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(picture.width * scale);
  canvas.height = Math.ceil(picture.height * scale);
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();

  const png = canvas.toDataURL('image/png');
  if (file.type !== 'image/jpeg' && png.length <= MAX_IMAGE_BYTES) return png;
  // JPEG has no transparency, and would show it as black.
  pen.globalCompositeOperation = 'destination-over';
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/jpeg', 0.88);
}

interface ImagePickerProps {
  /** What the picture is: "Fotoğraf", "Logo". */
  noun: string;
  hasImage: boolean;
  busy?: boolean;
  /** Gets an `ImageInput`, or null to remove the picture. */
  onChange: (image: string | null) => void;
  /** The picture as it is now. */
  children: ReactNode;
}

export function ImagePicker({ noun, hasImage, busy, onChange, children }: ImagePickerProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const toast = useToast();

  function pick(file: File): void {
    if (file.size > MAX_FILE_BYTES) toast(`${file.name} çok büyük. En fazla 20 MB olabilir.`, 'bad');
    else scaleDown(file).then(onChange, () => toast(IMAGE_UNREADABLE, 'bad'));
  }

  return (
    <div className="flex items-center gap-4">
      {children}
      <div className="min-w-0">
        <div className="flex flex-wrap gap-2">
          <Button size="sm" icon={ImageUp} busy={busy} onClick={() => input.current?.click()}>
            {noun} {hasImage ? 'değiştir' : 'yükle'}
          </Button>
          {hasImage && (
            <Button size="sm" variant="ghost" icon={Trash2} disabled={busy} onClick={() => onChange(null)}>
              Kaldır
            </Button>
          )}
        </div>
        <p className="mt-1.5 text-xs text-faint">PNG, JPEG ya da WebP; en fazla 20 MB</p>
      </div>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/png,image/jpeg,image/webp"
        onChange={({ target }) => {
          if (target.files?.[0]) pick(target.files[0]);
          target.value = '';
        }}
      />
    </div>
  );
}
