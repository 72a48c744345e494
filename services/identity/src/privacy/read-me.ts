import { SERVICE_NAMES, SERVICE_TITLES, type ServiceName } from '@ta/contracts';

const FORMAT = `Her .jsonl dosyasında (UTF-8) satır başına bir kayıt, JSON olarak yer alır. Kayıtlar birbirine "id" ile bağlanır.
Tutar, miktar ve oranlar noktalı ondalık metin ("1234.50"), tarihler YYYY-AA-GG, zamanlar UTC'dir.
Ekler ve görseller yüklendikleri gibi durur; bir kaydın "archivedAs" alanı dosyasının yerini gösterir.
manifest.json, her dosyadaki kayıt sayısını verir.
Şifreler, oturumlar ve API anahtarlarının gizli kısımları arşivde yoktur.`;

const REVIEW = `Bu arşivde kişiye bağlı olan ya da onu anan kayıtlar bütün olarak yer alır; başkalarının bilgilerini de içerebilir.
Kişiye vermeden önce gözden geçirin.`;

export function readMeOf(title: string, withheld: ServiceName[], isAboutPerson: boolean): string {
  const folders = SERVICE_NAMES.map(
    (service) =>
      `${service}/: ${SERVICE_TITLES[service]}${withheld.includes(service) ? ' (yetkiniz olmadığı için eklenmedi)' : ''}`,
  );
  const paragraphs = [title, ...(isAboutPerson ? [REVIEW] : []), folders.join('\n'), FORMAT];
  return `\uFEFF${paragraphs.join('\n\n')}\n`.replaceAll('\n', '\r\n');
}
